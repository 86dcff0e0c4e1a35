import assert from 'node:assert/strict';
import { join } from 'node:path';
import { CORPUS, describeWithCorpus } from '../support/files';
import { CORRIDOR, NO_PLAYER, useFolder } from './sok';

describe('sok states', () => {
  const { sok } = useFolder();

  it('counts each level, and goes on past one with errors', () => {
    const { status, stdout, stderr } = sok('states -', `${NO_PLAYER}\n${CORRIDOR}`);
    assert.deepEqual([status, stdout], [1, '2. Level 2: 4 states, 4 transitions, 1 won, 0 dead\n']);
    assert.match(stderr, /level 1: The level has no player/);
  });

  it('says when it stopped early', () => {
    const [{ states, complete }] = sok('states - --json --max 2', CORRIDOR).json;
    assert.deepEqual([states, complete], [2, false]);
  });

  it('draws the graph, with a title that stays text', () => {
    const { stdout } = sok('states - --dot --pushes', 'a "b" \\N &lt;\n#@ $.#');
    assert.deepEqual(stdout.split('\n').slice(1, -2), [
      '  label="a \\"b\\" \\\\N &amp;lt;"; labelloc=t;',
      '  node [shape=box, fontname=Courier, fontsize=9];',
      '  s0 [label="#@ $.#\\l", penwidth=3];',
      '  s1 [label="#  @*#\\l", peripheries=2, color=darkgreen];',
      '  s0 -> s1 [label="rR", penwidth=3];',
    ]);
  });
});

describeWithCorpus('sok states on Microban 1', () => {
  const { sok } = useFolder();
  it('finds 629 states, 1,581 transitions, 2 won and 481 dead', () => {
    const { json } = sok(['states', join(CORPUS, 'bench/microban1.txt'), '--level', '1', '--json']);
    assert.deepEqual(json, [
      { number: 1, title: '1', states: 629, transitions: 1581, won: 2, dead: 481, complete: true },
    ]);
  });
});
