import { helpWords } from '../messages/help';
import type { Language } from '../messages/language';

export type SnippetName = keyof (typeof helpWords)['en']['snippet'];

/** In the snippet syntax of LSP and VS Code. The new level can be played at once. */
export function snippetsIn(language: Language): Record<SnippetName, string> {
  const title = `\${1:${helpWords[language].newTitle}}`;
  const inner = '#       #\n';
  const room = (middle: string): string =>
    `#########\n${inner}${inner}${middle}\n${inner}${inner}#########\n`;
  return {
    level: `${title}\n\n${room('# @ \\$ . #')}`,
    room: room('#$0       #'),
    solution: 'Solution\n$0',
    comment: 'Comment:\n$0\nComment-End:',
  };
}

/** For an editor that has no snippets. */
export function withoutPlaceholders(snippet: string): string {
  return snippet.replace(/\$\{\d:([^}]*)\}|\$\d|\\(\$)/g, '$1$2');
}
