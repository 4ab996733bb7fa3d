import type { Verb } from '../verb.ts';
import { consuming } from './consume.ts';

export const drink: Verb = consuming('drink', 'drink', 'thirsty');
