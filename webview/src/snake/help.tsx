import type { VNode } from 'preact';
import { Dialog } from '../page/dialog';
import type { SnakeSession } from './session';

const KEYS = [
  ['steer', ['↑', '←', '↓', '→', 'W', 'A', 'S', 'D']],
  ['pause', ['P']],
  ['resume', ['L']],
  ['step', [',', '.']],
  ['inspect', ['I']],
  ['restart', ['R']],
] as const;

/** "How to play" or "About". */
export function HelpSheet({ session }: { readonly session: SnakeSession }): VNode | null {
  const { words, sheet } = session;
  const { snake } = words;
  if (!sheet) return null;
  return (
    <Dialog words={words} name={sheet} title={snake[sheet]} onClose={() => session.open(undefined)}>
      {/* A short panel scrolls it, which the keyboard can do only with the focus there. */}
      <div class="snake-help" tabIndex={0}>
        {sheet === 'help' && (
          <table>
            {KEYS.map(([name, keys]) => (
              <tr>
                <th scope="row">
                  {keys.map((key) => (
                    <kbd>{key}</kbd>
                  ))}
                </th>
                <td>{snake.keys[name]}</td>
              </tr>
            ))}
          </table>
        )}
        {(sheet === 'help' ? snake.rules : [snake.aboutText]).map((text) => (
          <p>{text}</p>
        ))}
      </div>
    </Dialog>
  );
}
