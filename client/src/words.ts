import { env } from 'vscode';
import { editorWords } from '#core/messages/editor';
import { languageOf } from '#core/messages/language';

export const language = languageOf(env.language);
export const words = editorWords[language];
