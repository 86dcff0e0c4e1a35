import { convertWords } from '#core/messages/convert';
import { language } from '../words';

export const words = convertWords[language];
