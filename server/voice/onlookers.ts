// Words a step's events for the others in the room. A line is worded once, however many read it.
import type { Event } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { nameOf, The, the } from '../engine/naming.ts';
import { exitsOf } from '../engine/surroundings.ts';
import { firstWord } from '../world/text.ts';
import type { Id } from '../world/world.ts';

export interface Sight {
  readonly room: Id;
  readonly text: string;
  /** One onlooker to whom it reads differently. */
  readonly personal?: { readonly player: Id; readonly text: string };
}

export function wordForOnlookers(game: Game, actor: Id, event: Event): Sight | undefined {
  if (!('room' in event)) return undefined;
  const name = nameOf(game, actor);
  const seen = (text: string): Sight => ({ room: event.room, text: `${text}\n` });
  switch (event.type) {
    case 'left':
      return seen(event.exit ? `${name} goes ${event.exit.name}.` : `${name} is suddenly gone.`);
    case 'arrived': {
      const wayBack = exitsOf(game, event.room).find(({ to }) => to === event.from);
      return seen(`${name} arrives${wayBack ? ` ${fromDirection(wayBack.name)}` : ''}.`);
    }
    case 'took':
      if (event.from === undefined) return seen(`${name} picks up ${the(game, event.item)}.`);
      return seen(`${name} takes ${the(game, event.item)} from ${the(game, event.from)}.`);
    case 'dropped':
      return seen(`${name} drops ${the(game, event.item)}.`);
    case 'did':
      return seen(`${name} ${thirdPerson(event.verb)} ${event.rest}.`);
    case 'acted': {
      const [verb, rest] = firstWord(event.command);
      // One word alone may be a spell or an answer, and no verb at all.
      return seen(rest ? `${name} ${thirdPerson(verb)} ${rest}.` : `${name} tries "${verb}".`);
    }
    case 'gave':
      return {
        ...seen(`${name} gives ${the(game, event.item)} to ${the(game, event.to)}.`),
        personal: { player: event.to, text: `${name} gives you ${the(game, event.item)}.\n` },
      };
    case 'swung':
      return seen(
        `${name} ${event.killed ? 'kills' : event.hit ? 'hits' : 'swings at and misses'} ${the(game, event.foe)}.`,
      );
    case 'countered':
      return seen(`${The(game, event.foe)} strikes back and ${event.hit ? 'hits' : 'misses'} ${name}.`);
    case 'happened':
    case 'echoed':
      return seen(event.text);
    case 'ended':
      // A win is news for the whole game, and the host tells it.
      return event.ending === 'won'
        ? undefined
        : seen(event.ending === 'lost' ? `${name} has fallen.` : `${name}'s story ends.`);
  }
}

function thirdPerson(verb: string): string {
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(?:[osxz]|[cs]h)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

function fromDirection(exit: string): string {
  const way = exit.toLowerCase();
  if (/^(?:north|south)?(?:east|west)?$/.test(way)) return `from the ${way}`;
  return way === 'up' ? 'from above' : way === 'down' ? 'from below' : `by the way marked "${exit}"`;
}
