import type { Level } from '#core/board/level';
import { type RuleName, RULES } from '#core/game/rules';
import { type Question, roundOfQuestions } from '#core/machine/questions';

/** A rule's place in the table, from 0, or on to the next question. */
export type QuizCommand = number | 'next';

/** Predict: rounds of questions, and the score, which lasts from level to level. */
export class Quiz {
  guess?: RuleName;
  right = 0;
  asked = 0;
  private level?: Level;
  private round: Question[] = [];

  constructor(private readonly redraw: () => void) {}

  on(level: Level): this {
    if (level === this.level && this.question) return this;
    this.level = level;
    this.round = roundOfQuestions(level, Math.random);
    this.guess = undefined;
    return this;
  }

  get question(): Question | undefined {
    return this.round[0];
  }

  run(command: QuizCommand): void {
    if (command !== 'next') this.answer(RULES[command]?.name);
    else if (this.guess) {
      this.round.shift();
      this.guess = undefined;
    }
    this.redraw();
  }

  private answer(guess: RuleName | undefined): void {
    if (this.guess || !guess) return;
    this.guess = guess;
    this.asked++;
    if (guess === this.question?.trace.rule) this.right++;
  }
}
