// How entities are named in a sentence.
import { capitalise } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import type { Game } from './game.ts';
import { OF_PLAYER } from './records.ts';

export function nameOf(game: Game, id: Id): string {
  return game.isPlayer(id) ? game.text(id, OF_PLAYER.name) : (game.entity(id)?.name ?? '');
}

/** "the lamp", but "Ana", "Old Tom" and "a silver coin". */
export function the(game: Game, id: Id): string {
  const name = nameOf(game, id);
  const kind = game.kind(id);
  if (!name && kind) return `the ${kind}`;
  const isProper = kind === 'player' || (kind === 'character' && /^\p{Lu}/u.test(name));
  return isProper || /^(?:the|an?|some) /i.test(name) ? name : `the ${name}`;
}

/** `the`, to open a sentence. */
export function The(game: Game, id: Id): string {
  return game.isPlayer(id) ? nameOf(game, id) : capitalise(the(game, id));
}

const PLURAL = /(?:[^siu'’]s|\b(?:children|men|women|people|mice|geese))$/;

/** A guess from its name: "cows" and "men at arms" are, but "Agnes", "walrus" and "herd of cows" are not. */
export function isPlural(game: Game, id: Id): boolean {
  const name = nameOf(game, id);
  const [head = ''] = name.split(/ (?:of|at|in|on|with) /);
  return !game.isPlayer(id) && !/\p{Lu}|^an? /u.test(name) && PLURAL.test(head);
}

/** The name as it stands in a list, with the item's data if that is on show: "lamp (oil: 3)". */
export function listedName(game: Game, id: Id): string {
  const name = nameOf(game, id);
  if (!game.get(id, 'show_data')) return name;
  return `${name} (${`${game.text(id, 'data_label').trim()} ${game.get(id, 'data')}`.trim()})`;
}
