import type { Level } from '#core/board/level';
import { type RuleName, RULES } from '#core/game/rules';
import { patchAround } from '#core/machine/layers';
import { judge } from '#core/machine/questions';
import type { Trace } from '#core/machine/trace';
import type { VNode } from 'preact';
import { Button, Icon } from '../../page/button';
import type { Words } from '../../words';
import { RuleTable } from '../parts/rule-table';
import type { Quiz } from '../quiz';
import { ARROWS, rowsOf } from '../rows';
import { Picture } from './picture';

/** Wide enough for the cell beyond, whichever way the key points. */
const LARGEST = { width: 7, height: 5 };

interface PredictProps {
  readonly words: Words;
  readonly level: Level;
  readonly quiz: Quiz;
}

/** A position and a key. The table takes the answer, and then shows what its guards said. */
export function PredictView({ words, level, quiz }: PredictProps): VNode | null {
  const { inspector, machine } = words;
  const { question, guess } = quiz;
  if (!question) return null;
  const { trace } = question;
  const { before, input } = trace;
  const isRight = guess === trace.rule;
  const rows = rowsOf(words, RULES, guess && trace).map((row, index) => ({
    ...row,
    // Those numbers are of cells on the game's board, not on this one.
    cell: undefined,
    lead: (
      <button type="button" class="key" aria-label={row.name} aria-disabled={guess !== undefined}>
        {index + 1}
      </button>
    ),
    tail: row.name === guess && (
      <span class="guess" role="img" aria-label={inspector.yourAnswer} title={inspector.yourAnswer}>
        <Icon name={isRight ? 'pass-filled' : 'error'} />
      </span>
    ),
    onClick: guess ? undefined : () => quiz.run(index),
  }));
  return (
    <>
      <div class="question" data-test="question">
        <Picture
          patch={patchAround(question.level, before, before.player, LARGEST)}
          pose={before.won ? 'cheer' : input}
        />
        <div>
          <h2>{inspector.whichRule}</h2>
          <p class="pressed">
            <kbd aria-hidden="true">{ARROWS[input]}</kbd>
            <strong data-test="asked-key">{words.direction[input]}</strong>
          </p>
          <small>
            {machine.phase[before.won ? 'won' : 'playing']} ·{' '}
            {question.level === level ? inspector.thisLevel : inspector.practiceBoard}
          </small>
        </div>
      </div>
      <RuleTable rows={rows} words={inspector} heading={inspector.guards} />
      <div class="marking" data-mark={guess && (isRight ? 'right' : 'wrong')}>
        <p data-test="marking" aria-live="polite">
          {guess && <strong>{isRight ? inspector.right : inspector.wrong} </strong>}
          {guess ? explain(words, trace, guess) : inspector.howToAnswer}
        </p>
        <div>
          <Button
            words={words}
            look="primary"
            icon="arrow-right"
            label={inspector.nextQuestion}
            text={inspector.nextQuestion}
            keys="N"
            enabled={guess !== undefined}
            onClick={() => quiz.run('next')}
          />
          <small data-test="quiz-score">{inspector.tally(quiz.right, quiz.asked)}</small>
        </div>
      </div>
    </>
  );
}

function explain({ inspector, machine }: Words, trace: Trace, guess: RuleName): string {
  const fires = trace.rule ? inspector.firesBecause(trace.rule, machine.holds[trace.rule]) : '';
  const mark = judge(trace, guess);
  if (mark === 'right') return fires;
  return mark === 'did-not-hold' && guess !== 'push'
    ? `${inspector.didNotHold(guess, machine.fails[guess])} ${fires}`
    : `${inspector.notAsked(guess)} ${fires}`;
}
