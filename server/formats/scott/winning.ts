// Tells which ending is the win, in a game without treasures. The format ends a game in one way, won or lost.
import { type Action, does, type Effect, effectsOf, LAMP, type Line, type Test } from './actions.ts';
import type { Database } from './database.ts';

export interface Ending {
  readonly line: Line;
  readonly action: Action;
  /** The last message before the end. */
  readonly farewell: string;
}

const PRAISE = /congrat|hurra|hoora|well done|victor|\b(?:you|i)(?:'ve| have)? w[io]n\b(?!')/i;
/** Enough for any real game's longest chain of causes, and a bound on the work for any other file. */
const MOST_ROUNDS = 100;

export function endingsOf({ messages }: Database, actions: readonly Action[]): Ending[] {
  return actions.flatMap((action) =>
    action.lines.flatMap((line) => {
      if (!does(line, 'end')) return [];
      const said = [...action.lines[0].effects, ...line.effects].findLast(({ name }) => name === 'say');
      return { line, action, farewell: (said && messages[said.args[0] ?? 0]) ?? '' };
    }),
  );
}

/** A win does not kill and is not in the room of the dead. Of the rest, it praises the player or is furthest off. */
export function winsAmong(endings: readonly Ending[], database: Database, actions: readonly Action[]): Ending[] {
  const costOf = distances(database, actions);
  const merits = ({ line, action: { lines }, farewell }: Ending): number[] => {
    const tests = [...new Set([lines[0], line])].flatMap((each) => each.tests);
    const isInLimbo = tests.some(({ name, value }) => name === 'at' && value === database.rooms.length - 1);
    const distance = costOf(tests);
    const survives = !does(line, 'die') && !does(lines[0], 'die');
    return [survives, PRAISE.test(farewell), !isInLimbo, Number.isFinite(distance) && distance].map(Number);
  };
  const ranked = endings.map((ending) => ({ ending, merits: merits(ending) }));
  ranked.sort((a, b) => b.merits.map((merit, at) => merit - (a.merits[at] ?? 0)).find(Boolean) ?? 0);
  const [best] = ranked;
  if (!best?.merits[0]) return [];
  // The same win is often written once for each way of reaching it.
  const isSame = ({ ending, merits }: typeof best): boolean =>
    ending === best.ending || (merits[0] === 1 && ending.farewell !== '' && ending.farewell === best.ending.farewell);
  return ranked.filter(isSame).map(({ ending }) => ending);
}

/** Gives the rough number of steps to pass some tests, if nothing that has become true were ever undone. */
function distances(database: Database, actions: readonly Action[]): (tests: readonly Test[]) => number {
  const costs = new Map([[`room ${database.start.value}`, 0]]);
  const cost = (fact: string): number => costs.get(fact) ?? Number.POSITIVE_INFINITY;
  const costOf = (tests: readonly Test[]): number =>
    tests.flatMap(factsNeeded).reduce((sum, fact) => sum + cost(fact), 0);
  let isSettled = false;
  const reach = (fact: string, steps: number): void => {
    if (steps >= cost(fact)) return;
    costs.set(fact, steps);
    isSettled = false;
  };
  for (let round = 0; round < MOST_ROUNDS && !isSettled; round++) {
    isSettled = true;
    for (const [room, { exits }] of database.rooms.entries())
      for (const { value } of exits) if (value > 0) reach(`room ${value}`, cost(`room ${room}`) + 1);
    for (const [item, { start }] of database.items.entries())
      reach(`item ${item}`, start < 0 ? 0 : cost(`room ${start}`));
    for (const action of actions) {
      const steps = costOf(action.lines[0].tests) + 1;
      for (const fact of effectsOf(action).flatMap(factsMade)) reach(fact, steps);
    }
  }
  return costOf;
}

function factsNeeded({ name, value }: Test): string[] {
  if (name === 'at') return [`room ${value}`];
  if (name === 'flag') return [`flag ${value}`];
  return ['carried', 'here', 'present'].includes(name) ? [`item ${value}`] : [];
}

function factsMade({ name, args }: Effect): string[] {
  if (name === 'goto') return [`room ${args[0]}`];
  if (name === 'set') return [`flag ${args[0]}`];
  if (name === 'swap') return args.map((item) => `item ${item}`);
  if (name === 'refill') return [`item ${LAMP}`];
  return ['get', 'give', 'drop', 'put', 'putWith'].includes(name) ? [`item ${args[0]}`] : [];
}
