// The lines that no world ever hears, as its author could read a player's password from them.

import { perceive } from '../engine/perception.ts';
import { IN_SIGHT } from '../engine/verb.ts';
import { firstWord, squeeze } from '../world/text.ts';
import { matchWholeWords } from './nouns.ts';
import { readObjects } from './objects.ts';
import type { Speaker } from './reading.ts';
import { clausesOf } from './verbs.ts';

/** `password`, and `register` unless all that follows it names what is here, as in "register the parcel". */
export function mayHoldPassword(speaker: Speaker, command: string): boolean {
  if (!/^(?:register|password)(?:\s|$)/i.test(command)) return false;
  const line = squeeze(command).toLowerCase();
  const [word, rest] = firstWord(line);
  if (word === 'password' || !rest) return true;
  const { game, actor } = speaker;
  if (matchWholeWords(speaker, IN_SIGHT.scope(perceive(game, actor)), rest).ids.length > 0) return false;
  // A world's own verb may take two things, as in "register parcel with clerk".
  return !clausesOf(game.world, line).some((clause) => readObjects(speaker, clause).command?.y);
}
