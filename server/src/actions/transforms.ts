import type { LevelEntry } from '#core/checks/check-sok';
import { transformLevel, TRANSFORMS, transformWay } from '#core/edits/transforms';
import { privateSolutions } from '#core/format/find-records';
import { helpWords } from '#core/messages/help';
import { transformWords } from '#core/messages/transforms';
import type { Editor } from '../editor';
import { kindOfTransform } from '../protocol';
import { waysOfLevel } from '../ways-of-level';
import type { Analysis, Workspace } from '../workspace';
import { type Change, changeOf, type Offer } from './offer';

export function transforms(
  analysis: Analysis,
  editor: Editor,
  entry: LevelEntry,
  workspace: Workspace,
): Offer[] {
  const words = helpWords[editor.language];
  const leftBehind = privateSolutions(entry.section.notes).length;
  return TRANSFORMS.map((transform): Offer => {
    const offer = { title: words.transform[transform], kind: kindOfTransform(transform) };
    const edits = transformLevel(entry, transform);
    if (!edits) return { ...offer, disabled: { reason: words.mendTilesFirst } };
    if (transform === 'trim' && edits.length === 0)
      return { ...offer, disabled: { reason: words.nothingToTrim } };
    const changes = async (): Promise<Change[]> => [
      changeOf(analysis, edits),
      ...(transform === 'trim' ? [] : await waysOfLevel(analysis, entry, editor, workspace)).map(
        ({ uri, version, way }) => ({ uri, version, edits: transformWay(way, transform) }),
      ),
    ];
    if (transform === 'trim' || leftBehind === 0) return { ...offer, changes };
    const title = transformWords[editor.language].leavesBehind(offer.title, leftBehind);
    return { ...offer, title, changes };
  });
}
