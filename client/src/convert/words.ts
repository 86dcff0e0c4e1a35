import { convertWords } from '#core/messages/convert';
import { language } from '../words';

export const words = convertWords[language];

/** A notification turns `[text](target)` into a link, and a title or a file name must stay text. */
export function asPlainText(message: string): string {
  return message.replaceAll('](', ']\u200B(');
}
