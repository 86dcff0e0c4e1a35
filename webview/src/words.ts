import { gameWords } from '#core/messages/game';
import type { Language } from '#core/messages/language';
import { type PanelWords, panelWords } from '#core/messages/panel';

export type Words = PanelWords & (typeof gameWords)[Language];

export function wordsIn(language: Language): Words {
  return { ...gameWords[language], ...panelWords[language] };
}
