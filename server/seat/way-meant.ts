// Where a player means to go, by a line that names no exit: "climb the ladder", "cross the bridge", "go to the yard".
import { nameOf } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { hasSeen } from '../engine/players.ts';
import { exitToward } from '../parser/directions.ts';
import type { Problem } from '../parser/reading.ts';
import { exitImplied, exitSignposted, roomsCalled } from '../parser/ways.ts';
import type { Exit, Id } from '../world/world.ts';
import type { Sitter } from './memory.ts';
import { findTarget } from './targets.ts';

export type Way =
  { readonly type: 'exit'; readonly exit: Exit } | { readonly type: 'travel'; readonly rooms: readonly Id[] };

interface WhichRoom {
  readonly type: 'problem';
  readonly problem: Problem;
}

const ALONG = /^(?:enter|visit|follow|cross|(?:go|walk) (?:up|down|along|through|into|in)) (.+)$/;
const CLIMBING = /^(climb|ascend|descend) (?:(up|down) )?(.*(?:stair(?:s|case|way)?|steps|ladder|tree))$/;
const CROSSING = /^(?:cross(?: over)?|(?:go|walk) (?:across|over)) (.*(?:bridge|ford|causeway))$/;

export function wayMeant(sitter: Sitter, line: string): Way | WhichRoom | undefined {
  const exit = exitImplied(sitter, line) ?? climbingMeant(sitter, line) ?? crossingMeant(sitter, line);
  if (exit) return { type: 'exit', exit };
  const [, name] = /^(?:(?:go|walk|run|head|travel|return)(?: back)? (?:to|towards?)|goto) (.+)$/.exec(line) ?? [];
  const rooms = name ? roomsCalled(sitter, name) : [];
  if (rooms.length === 0) return signpostFollowed(sitter, name ?? ALONG.exec(line)?.[1]);
  const names = [...new Set(rooms.map((room) => nameOf(sitter.game, room)))];
  if (names.length < 2) return { type: 'travel', rooms };
  const choices = names.map((name) => ({ name, line: `go to ${name}` }));
  return { type: 'problem', problem: { type: 'ambiguous', among: 'rooms', lead: 'go to', choices } };
}

/** "climb the ladder" takes the only way up or down, if there is a ladder here. */
export function climbingMeant(sitter: Sitter, line: string): Exit | undefined {
  const [, verb, direction, noun] = CLIMBING.exec(line) ?? [];
  if (!noun || !findTarget(sitter, noun)) return undefined;
  const { exits } = perceive(sitter.game, sitter.actor);
  const usual = /tree$/.test(noun) || verb === 'ascend' ? ['up'] : ['up', 'down'];
  const ways = direction ? [direction] : verb === 'descend' ? ['down'] : usual;
  const [exit, other] = ways.flatMap((way) => exitToward(exits, way) ?? []);
  return other ? undefined : exit;
}

/** "cross the bridge" takes the only way on, for one who is at a bridge. */
function crossingMeant(sitter: Sitter, line: string): Exit | undefined {
  const [, noun] = CROSSING.exec(line) ?? [];
  if (!noun || !findTarget(sitter, noun)) return undefined;
  const { exits } = perceive(sitter.game, sitter.actor);
  const onward = exits.filter(({ to }) => to !== sitter.memory.trail.at(-2));
  return exits.length === 2 && onward.length === 1 ? onward[0] : undefined;
}

function signpostFollowed(sitter: Sitter, place: string | undefined): Way | undefined {
  const exit = place ? exitSignposted(sitter, place) : undefined;
  if (!exit) return undefined;
  return hasSeen(sitter.game, sitter.actor, exit.to) ? { type: 'travel', rooms: [exit.to] } : { type: 'exit', exit };
}
