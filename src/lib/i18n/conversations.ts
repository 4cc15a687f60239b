import * as english from './en/conversations';
import { area } from './language';

export const { conversations, conversationDesk } = area(english, (hindi) => hindi.conversations);
