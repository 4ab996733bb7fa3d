// What the verbs that only look print: the inventory, the exits, the score, and a thing seen close up.

import { descriptionFor } from '../engine/conditions.ts';
import type { Game } from '../engine/game.ts';
import { openGoals } from '../engine/goals.ts';
import { nameOf, The, the } from '../engine/naming.ts';
import { hasScore, hasSeen, isAsleep, scoreOf, startingValue } from '../engine/players.ts';
import { builtInProperties } from '../engine/properties.ts';
import { carriedBy, exitsOf, isLocked, shownIn } from '../engine/surroundings.ts';
import type { RichText } from '../protocol/blocks.ts';
import { counted, fold, listOf } from '../world/text.ts';
import type { Id, NamedEnding } from '../world/world.ts';
import { column, spanOf } from './blocks.ts';
import type { Viewer } from './voice.ts';

export const asLines = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join('');

export function inventoryText({ game, player }: Viewer): RichText {
  const items = carriedBy(game, player).map((item) => ({ item, key: fold(nameOf(game, item)) }));
  if (items.length === 0) return "You're not carrying anything.\n";
  items.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  const spans = items.map(({ item }) => {
    const { label, name } = spanOf(game, item);
    return { label: game.get(item, 'worn') ? `${label} (worn)` : label, name };
  });
  return [column('Inventory', 'things', spans)];
}

export function exitsText({ game, player }: Viewer, room: Id): RichText {
  const spans = exitsOf(game, room).map((exit) => {
    const destination = hasSeen(game, player, exit.to) ? `, to ${nameOf(game, exit.to)}` : '';
    return { label: `${exit.name}${destination}${isLocked(game, room, exit) ? ' (locked)' : ''}`, name: exit.name };
  });
  return spans.length > 0 ? [column('Exits', 'exits', spans)] : 'There is no way out.\n';
}

export function goalsText({ game }: Viewer): string {
  if (game.world.goals.length === 0) return 'This story lists no goals. If you are stuck, type hint.\n';
  const lines = openGoals(game).map(({ text, done }) => `  ${text}${done ? ' (done)' : ''}`);
  return lines.length > 0 ? asLines(['Goals:', ...lines]) : 'You have no goals just now.\n';
}

export function aboutText({ game: { world } }: Viewer): string {
  const { author, version, licence, minutes } = world.about ?? {};
  const lines = [
    world.title,
    world.blurb,
    author && `By ${author}`,
    version && `Version: ${version}`,
    licence && `Licence: ${licence}`,
    minutes && `It takes about ${counted(minutes, 'minute')}.`,
  ];
  return asLines(lines.flatMap((line) => line || []));
}

export function endingTitle({ world: { endings } }: Game, { title }: NamedEnding): string {
  return `Ending: ${title}${endings.size > 1 ? ` (one of ${endings.size})` : ''}`;
}

/** The text is empty in a world that keeps no score. */
export function pointsText({ game, player }: Viewer): string {
  return hasScore(game.world) ? `Your score is ${scoreOf(game, player)}.\n` : '';
}

export function scoreText(viewer: Viewer): string {
  const { game, player } = viewer;
  const strength =
    startingValue(game, player, 'strength') !== undefined
      ? `Your strength is ${game.number(player, 'strength')}.\n`
      : '';
  return pointsText(viewer) + strength || 'This world keeps no score.\n';
}

export function closeUpText({ game, player }: Viewer, thing: Id): string {
  const named = (items: readonly Id[]): string => listOf(items.map((item) => the(game, item)));
  if (game.isPlayer(thing)) {
    if (thing === player) return 'You look much as you always do.\n';
    return `${The(game, thing)} is ${isAsleep(game, thing) ? 'asleep' : 'awake'}, and carries ${named(carriedBy(game, thing)) || 'nothing'}.\n`;
  }
  const lines = [descriptionFor(game, player, thing) || `You see nothing special about ${the(game, thing)}.`];
  const conditions = builtInProperties('isMentioned').filter((property) => game.get(thing, property));
  if (conditions.length > 0) lines.push(`${The(game, thing)} is ${listOf(conditions)}.`);
  if (game.kind(thing) === 'character' && game.number(thing, 'strength') > 0)
    lines.push(`Strength: ${game.number(thing, 'strength')}`);
  const contents = named(shownIn(game, thing));
  if (contents) lines.push(`${game.get(thing, 'container') ? 'In' : 'On'} it you see ${contents}.`);
  if (game.get(thing, 'hints')) lines.push(`You could try: ${game.text(thing, 'hints')}`);
  return asLines(lines);
}
