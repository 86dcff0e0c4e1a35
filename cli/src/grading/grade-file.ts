import { checkRecords } from '#core/checks/check-record';
import type { LevelEntry } from '#core/checks/check-sok';
import type { CheckedWay } from '#core/checks/check-way';
import { type Property, propertyOf } from '#core/format/notes';
import { describeProblem } from '#core/messages/problems';
import type { LevelFile } from '../files/level-file';
import type { Assignment } from './assignment';
import { type Attempt, type Grade, gradeOf, type Match } from './grade';

/** A grade for each move record. A `.way` always gets one, so that no student goes missing. */
export function gradeFile(file: LevelFile, assignment?: Assignment): Grade[] {
  if (file.way) return gradeWay(file, file.way, assignment);
  return file.sok.levels.flatMap((entry) => gradeLevel(file, entry, assignment));
}

function gradeWay(file: LevelFile, checked: CheckedWay, assignment?: Assignment): Grade[] {
  const { way } = checked;
  const match = assignment?.matchWay(way) ?? ownMatch(checked);
  const records = assignment
    ? checkRecords(way.file.draft.lines, way.records, match.entry?.level)
    : checked.records;
  const attempt = (line?: number): Attempt => attemptOf(file, (key) => way.property(key), line);
  if (records.length === 0) return [gradeOf(attempt(), match)];
  return records.map((record) => gradeOf(attempt(record.draft.start), match, record));
}

function ownMatch({ found, problems }: CheckedWay): Match {
  const problem = problems.find(({ code }) => /^(level-not-found|too-large)$/.test(code));
  const detail = problem && describeProblem(problem, 'en');
  if (found) return { entry: found.entry, detail };
  return { refusal: 'no-level', detail: detail ?? 'The file has no level and no moves.' };
}

function gradeLevel(file: LevelFile, entry: LevelEntry, assignment?: Assignment): Grade[] {
  const { records } = entry.checked;
  if (records.length === 0) return [];
  // A match is the same board, so the records need no second replay.
  const match = assignment?.matchBoard(entry, entry.title ?? '') ?? { entry };
  const ofLevel = entry.section.notes.filter(({ line }) => line < (records[0]?.draft.top ?? 0));
  return records.map((record, index) => {
    const end = records[index + 1]?.draft.top ?? Infinity;
    const own = entry.section.notes.filter(({ line }) => line >= record.draft.end && line < end);
    const property = (key: string): Property | undefined =>
      propertyOf(own, key) ??
      propertyOf(ofLevel, key) ??
      propertyOf(file.sok.draft.header.notes, key);
    return gradeOf(attemptOf(file, property, entry.line + record.draft.start), match, record);
  });
}

function attemptOf(
  file: LevelFile,
  property: (key: string) => Property | undefined,
  line: number | undefined,
): Attempt {
  return {
    file: file.path,
    player: property('player')?.value ?? null,
    assisted: property('assisted')?.value.toLowerCase() === 'yes',
    line: line === undefined ? null : file.placeOf({ line, character: 0 }).line,
  };
}
