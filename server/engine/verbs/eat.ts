import type { Verb } from '../verb.ts';
import { consuming } from './consume.ts';

export const eat: Verb = consuming('eat', 'food', 'hungry');
