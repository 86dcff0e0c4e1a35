import { writeFileSync } from 'node:fs';
import Mocha from 'mocha';

/** Mocha's usual output, and the counts in the file SOK_TALLY for `npm test` to add up. */
class TallyReporter extends Mocha.reporters.Spec {
  constructor(runner, options) {
    super(runner, options);
    runner.once('end', () => {
      const { passes: passed, failures: failed, pending: skipped } = runner.stats;
      writeFileSync(process.env.SOK_TALLY, JSON.stringify({ passed, failed, skipped }));
    });
  }
}

// Mocha takes the whole module for the reporter.
export = TallyReporter;
