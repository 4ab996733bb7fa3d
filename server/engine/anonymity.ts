// Takes a player's name out of what a game remembers, for when their account is deleted.

import type { Id } from '../world/world.ts';
import type { Fact } from './fact.ts';
import { withAuthorRenamed } from './journal.ts';
import { OF_GAME, OF_PLAYER, SECRET_RECORDS } from './records.ts';
import { withReaderRenamed } from './secret-journal.ts';

/** What stands in for a deleted account's name. The space keeps any account from having it. */
export const ERASED_NAME = 'A former player';

/** Replaces the name wherever it stands as a whole word, in any case. A name has only letters and digits. */
export function withoutName(text: string, name: string): string {
  return text.replace(/[\p{L}\p{M}\p{N}]+/gu, (word) =>
    word.toLowerCase() === name.toLowerCase() ? ERASED_NAME : word,
  );
}

/** The fact itself, unless it is one of the engine's records of that player. */
export function anonymised(fact: Fact, player: Id, name: string): Fact {
  if (fact.property === undefined || typeof fact.value !== 'string') return fact;
  const value = anonymousValue(player, fact.entity === player, fact.property, fact.value, name);
  return value === fact.value ? fact : { ...fact, value };
}

function anonymousValue(player: Id, isOwn: boolean, property: string, value: string, name: string): string {
  if (property === OF_PLAYER.name) return isOwn ? ERASED_NAME : value;
  if (property === OF_GAME.winner || property === OF_GAME.finisher) return value === name ? ERASED_NAME : value;
  if (property === OF_PLAYER.taken) return value.replace(/^[^\t\n]+/gm, (taker) => withoutName(taker, name));
  if (property.startsWith(SECRET_RECORDS)) return withReaderRenamed(value, player, (text) => withoutName(text, name));
  return withAuthorRenamed(property, value, name, (text) => withoutName(text, name));
}
