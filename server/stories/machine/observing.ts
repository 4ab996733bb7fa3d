// Works out what a story does not say outright: the room, the score, and what the hero carries.

import { ObjectTree, type Sighting } from './objects.ts';
import { COLUMNS } from './screen.ts';
import type { ZMachine } from './z-machine.ts';

/** It is stored, so its shape is permanent. */
export interface Observation extends Sighting {
  readonly statusLine: string;
  readonly roomName: string;
  /** Whether the hero is in `room`, which can then go on a map. */
  readonly isPlaced: boolean;
  readonly score?: number;
  /** The objects that `inventory` names. */
  readonly carried: readonly number[];
  readonly inventory: readonly string[];
}

export const NOTHING_OBSERVED: Observation = {
  statusLine: '',
  roomName: '',
  isPlaced: false,
  carried: [],
  inventory: [],
};

const SHOWS_TIME = 0x02;
const SCORE = /\b(?:score|points):? *(-?\d+)|(?:^| {2})(-?\d+) ?\/ ?\d+ *$/im;
const LISTED_THING = /^( +)(?:(?:an?|the|some|your) )?(\S.*?)(?: \(.*|, .*)?$/gim;

/** `ask` gives what the story would answer to a line, and leaves the machine in no state to be used again. */
export function observe(
  machine: ZMachine,
  known: Observation,
  before: ObjectTree | undefined,
  ask: (line: string) => string,
): Observation {
  const { screen, version, awaited } = machine;
  // While a menu or a title is up, the top of the screen says nothing of the room.
  if (version > 3 && awaited !== 'line') return { ...known, statusLine: screen.statusLine };

  const tree = new ObjectTree(machine);
  const placeIn = (statusLine: string): string => (version > 3 && statusLine.trim().split(/ {2,}|\n/)[0]) || '';
  const place = placeIn(screen.statusLine);
  const { hero, room } = tree.sight(place, known, before, placeIn(known.statusLine));
  const isPlaced = tree.isWithin(hero, room);
  const ownName = room !== undefined && (isPlaced || version === 3) ? tree.nameOf(room) : '';
  const roomName = ownName && (!place || screen.statusLine.includes(ownName)) ? ownName : place;
  const status = version === 3 ? standardStatus(machine, roomName) : drawnStatus(screen.statusLine);

  const carried = hero === undefined ? [] : tree.childrenOf(hero);
  const names = carried.map((object) => tree.nameOf(object));
  const isUnchanged = carried.join() === known.carried.join();
  const inventory = isUnchanged ? known.inventory : carried.length > 0 ? inventoryOf(names, ask('inventory')) : [];
  return { hero, room, isPlaced, roomName, ...status, carried, inventory };
}

type Status = Pick<Observation, 'statusLine' | 'score'>;

/** In version 3 the interpreter draws the status line, from the second and third variables. */
function standardStatus({ m: memory, globals }: ZMachine, roomName: string): Status {
  const [first, second] = [memory.getInt16(globals + 2), memory.getUint16(globals + 4)];
  const showsTime = memory.getUint8(1) & SHOWS_TIME;
  const figures = showsTime
    ? `Time: ${first % 12 || 12}:${String(second).padStart(2, '0')} ${first < 12 ? 'am' : 'pm'}`
    : `Score: ${first}   Moves: ${second}`;
  return {
    statusLine: ` ${roomName}  `.padEnd(COLUMNS - 1 - figures.length) + figures,
    score: showsTime ? undefined : first,
  };
}

function drawnStatus(statusLine: string): Status {
  const [, labelled, bare] = SCORE.exec(statusLine) ?? [];
  const score = labelled ?? bare;
  return { statusLine, score: score === undefined ? undefined : Number(score) };
}

/**
 * The story's own list is the best evidence, as an object may have no name of its own, or be carried in secret. Where
 * the list is a sentence, the objects' names are used, but only those that it mentions.
 */
function inventoryOf(names: readonly string[], answer: string): string[] {
  const lines = [...answer.matchAll(LISTED_THING)].filter(([line]) => !line.endsWith(':'));
  const listed = lines.flatMap(([, indent, name = '']) => (indent === lines[0]?.[1] ? name : []));
  if (listed.length > 0 && listed.length <= names.length) return listed;

  const known = names.filter(Boolean);
  const mentioned = known.filter((name) => answer.toLowerCase().includes(name.toLowerCase().replace(/.* /, '')));
  return mentioned.length > 0 ? mentioned : known;
}
