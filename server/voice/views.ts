// What the verbs that only look print: the inventory, the exits, the score, and a thing seen close up.

import { listedName, nameOf, The, the } from '../engine/naming.ts';
import { hasScore, hasSeen, isAsleep, scoreOf } from '../engine/players.ts';
import { builtInProperties } from '../engine/properties.ts';
import { carriedBy, exitsOf, holdsThings, isLocked } from '../engine/surroundings.ts';
import { fold, listOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import type { Viewer } from './voice.ts';

export const asLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

export function inventoryText({ game, actor }: Viewer): string {
  const items = carriedBy(game, actor).map((item) => ({ item, key: fold(nameOf(game, item)) }));
  if (items.length === 0) return "You're not carrying anything.\n";
  items.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  return asLines([
    'Inventory:',
    ...items.map(({ item }) => `  ${listedName(game, item)}${game.get(item, 'worn') ? ' (worn)' : ''}`),
  ]);
}

export function exitsText({ game, actor }: Viewer, room: Id): string {
  const lines = exitsOf(game, room).map((exit) => {
    const destination = hasSeen(game, actor, exit.to) ? `, to ${nameOf(game, exit.to)}` : '';
    return `  ${exit.name}${destination}${isLocked(game, room, exit) ? ' (locked)' : ''}`;
  });
  return lines.length > 0 ? asLines(['Exits:', ...lines]) : 'There is no way out.\n';
}

/** Nothing, in a world that keeps no score. */
export function pointsText({ game, actor }: Viewer): string {
  return hasScore(game.world) ? `Your score is ${scoreOf(game, actor)}.\n` : '';
}

export function scoreText(viewer: Viewer): string {
  const { game, actor } = viewer;
  const strength = game.world.playerProps.has('strength')
    ? `Your strength is ${game.number(actor, 'strength')}.\n`
    : '';
  return pointsText(viewer) + strength || 'This world keeps no score.\n';
}

export function closeUpText({ game, actor }: Viewer, thing: Id): string {
  const contents = listOf(carriedBy(game, thing).map((item) => the(game, item)));
  if (game.isPlayer(thing)) {
    if (thing === actor) return 'You look much as you always do.\n';
    return `${The(game, thing)} is ${isAsleep(game, thing) ? 'asleep' : 'awake'}, and carries ${contents || 'nothing'}.\n`;
  }
  const lines = [game.text(thing, 'text') || `You see nothing special about ${the(game, thing)}.`];
  const conditions = builtInProperties(game.world.version, 'isMentioned').filter((property) =>
    game.get(thing, property),
  );
  if (conditions.length > 0) lines.push(`${The(game, thing)} is ${listOf(conditions)}.`);
  if (game.kind(thing) === 'character' && game.number(thing, 'strength') > 0)
    lines.push(`Strength: ${game.number(thing, 'strength')}`);
  if (contents && holdsThings(game, thing) && !game.get(thing, 'locked')) {
    lines.push(`${game.get(thing, 'container') ? 'In' : 'On'} it you see ${contents}.`);
  }
  if (game.get(thing, 'hints')) lines.push(`You could try: ${game.text(thing, 'hints')}`);
  return asLines(lines);
}
