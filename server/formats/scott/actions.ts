// Unpacks the action table, and checks that each item, room and message which it names is there.
import type { Place } from '../reading/source.ts';
import type { Report } from '../report.ts';
import type { Database, Placed, Row } from './database.ts';

/** What a number stands for. */
type Operand = 'item' | 'room' | 'flag' | 'register' | 'number';

/** In the order of their codes. A `parameter` tests nothing, and only holds a number for the effects. */
const TESTS = {
  parameter: 'number',
  carried: 'item',
  here: 'item',
  present: 'item',
  at: 'room',
  notHere: 'item',
  notCarried: 'item',
  notAt: 'room',
  flag: 'flag',
  notFlag: 'flag',
  loaded: 'number',
  notLoaded: 'number',
  notPresent: 'item',
  inPlay: 'item',
  notInPlay: 'item',
  counterAtMost: 'number',
  counterAbove: 'number',
  unmoved: 'item',
  moved: 'item',
  counterIs: 'number',
} as const satisfies Record<string, Operand>;

export const DARK_FLAG = 15;
export const LAMP_OUT_FLAG = 16;
export const LAMP = 9;

/** Each code's name, and then what it takes: a parameter of some kind, or a fixed number. */
const OPCODES = {
  52: ['get', 'item'],
  53: ['drop', 'item'],
  54: ['goto', 'room'],
  55: ['remove', 'item'],
  56: ['set', DARK_FLAG],
  57: ['clear', DARK_FLAG],
  58: ['set', 'flag'],
  59: ['remove', 'item'],
  60: ['clear', 'flag'],
  61: ['die'],
  62: ['put', 'item', 'room'],
  63: ['end'],
  64: ['look'],
  65: ['score'],
  66: ['inventory'],
  67: ['set', 0],
  68: ['clear', 0],
  69: ['refill'],
  70: ['nothing'],
  71: ['save'],
  72: ['swap', 'item', 'item'],
  73: ['continue'],
  74: ['give', 'item'],
  75: ['putWith', 'item', 'item'],
  76: ['look'],
  77: ['subtract', 1],
  78: ['sayCounter'],
  79: ['setCounter', 'number'],
  80: ['swapRoom', -1],
  81: ['swapCounter', 'register'],
  82: ['add', 'number'],
  83: ['subtract', 'number'],
  84: ['sayNoun'],
  85: ['sayNoun'],
  86: ['nothing'],
  87: ['swapRoom', 'register'],
  88: ['nothing'],
  89: ['nothing', 'number'],
} as const satisfies Record<number, readonly [string, ...(Operand | number)[]]>;

export type TestName = keyof typeof TESTS;
export type EffectName = (typeof OPCODES)[keyof typeof OPCODES][0] | 'say';

export interface Test {
  readonly name: Exclude<TestName, 'parameter'>;
  readonly value: number;
}

export interface Effect {
  readonly name: EffectName;
  readonly args: readonly number[];
  /** For a `get`, what takes the place of the effects after it if the player's hands are full. */
  readonly whenFull?: readonly Effect[];
}

export interface Line {
  readonly index: number;
  readonly place: Place;
  readonly tests: readonly Test[];
  readonly effects: readonly Effect[];
}

/** With the verb 0 it is an occurrence, tried after each turn, and `noun` is its chance in a hundred. */
export interface Action {
  readonly verb: number;
  readonly noun: number;
  /** Once the first has run, each of the rest is tried in turn. */
  readonly lines: readonly [Line, ...Line[]];
}

const TEST_NAMES = Object.keys(TESTS) as TestName[];
const WORD_BASE = 150;
const FIRST_OPCODE = 52;
const LATER_MESSAGES = 102;
const FLAGS = 64;
const REGISTERS = 16;

export const does = ({ effects }: Pick<Line, 'effects'>, ...names: EffectName[]): boolean =>
  effects.some(({ name }) => names.includes(name));
export const effectsOf = ({ lines }: Action): Effect[] => lines.flatMap(({ effects }) => effects);
export const testsOf = ({ lines }: Action): Test[] => lines.flatMap(({ tests }) => tests);
export const itemsTestedBy = (action: Action): number[] =>
  testsOf(action).flatMap(({ name, value }) => (TESTS[name] === 'item' ? value : []));

export const itemsChangedBy = (action: Action): number[] =>
  effectsOf(action).flatMap(({ name, args }) =>
    name === 'swap' ? args : ['get', 'give', 'drop', 'remove', 'put', 'putWith'].includes(name) ? args.slice(0, 1) : [],
  );

export function readActions(database: Database, report: Report): Action[] {
  const actions: Action[] = [];
  let continued: Line[] | undefined;
  for (const [index, row] of database.rows.entries()) {
    const line = readLine(row, index, database, report);
    const [verb, noun] = unpacked(row.words.value, WORD_BASE);
    if (verb === 0 && noun === 0) {
      continued?.push(line);
      continue;
    }
    if (verb < 0 || (verb > 0 && Math.max(verb, noun) >= database.verbs.length))
      report.add('unknown-id', line.place, `Action ${index} is for a word that the game does not have.`);
    const lines: [Line, ...Line[]] = [line];
    continued = does(line, 'continue') ? lines : undefined;
    actions.push({ verb, noun, lines });
  }
  return actions;
}

const unpacked = (packed: number, base: number): [number, number] => [Math.floor(packed / base), packed % base];

function readLine(row: Row, index: number, database: Database, report: Report): Line {
  const { items, rooms, messages } = database;
  const counts = { item: items.length, room: rooms.length, flag: FLAGS, register: REGISTERS, number: 2 ** 15 };
  const fits = (kind: Operand, { value }: Placed<number>): boolean => value >= 0 && value < counts[kind];
  const check = (kind: Operand, operand: Placed<number>): void => {
    const message = `Action ${index} names ${kind} ${operand.value}, but they go from 0 to ${counts[kind] - 1}.`;
    if (!fits(kind, operand)) report.add(kind === 'room' ? 'unknown-room' : 'unknown-id', operand.place, message);
  };

  const tests: Test[] = [];
  const parameters: Placed<number>[] = [];
  for (const { value: packed, place } of row.conditions) {
    const [value, code] = unpacked(packed, TEST_NAMES.length);
    const name = TEST_NAMES[code] ?? 'parameter';
    check(TESTS[name], { value, place });
    if (name === 'parameter') parameters.push({ value, place });
    else tests.push({ name, value });
  }

  /** When a `get` fails, ScottFree leaves its parameter for the next effect. The rest is then read again, `isAskew`. */
  function effectsFrom(codes: readonly Placed<number>[], left: readonly Placed<number>[], isAskew: boolean): Effect[] {
    const [first, ...rest] = codes;
    if (!first) return [];
    const { value: code, place } = first;
    const complain: Report['add'] = (...fault) => (isAskew ? undefined : report.add(...fault));
    if (code < FIRST_OPCODE || code >= LATER_MESSAGES) {
      const message = code < FIRST_OPCODE ? code : code - (LATER_MESSAGES - FIRST_OPCODE);
      if (messages[message] === undefined)
        complain(
          'unknown-id',
          place,
          `Action ${index} shows message ${message}, but the last is ${messages.length - 1}.`,
        );
      return [{ name: 'say', args: [message] }, ...effectsFrom(rest, left, isAskew)];
    }
    if (!(code in OPCODES)) {
      complain('ignored-value', place, `Action ${index} has the effect ${code}, which does nothing.`);
      return effectsFrom(rest, left, isAskew);
    }
    const [name, ...takes] = OPCODES[code as keyof typeof OPCODES];
    const unused = [...left];
    let isSound = true;
    const args = takes.map((kind) => {
      if (typeof kind === 'number') return kind;
      const operand = unused.shift();
      if (!operand) complain('missing-field', place, `Action ${index} has too few parameters for its effects.`);
      else if (!isAskew) check(kind, operand);
      isSound &&= operand !== undefined && fits(kind, operand);
      return operand?.value ?? 0;
    });
    const whenFull = name === 'get' ? effectsFrom(rest, left, true) : undefined;
    return [...(isSound ? [{ name, args, whenFull }] : []), ...effectsFrom(rest, unused, isAskew)];
  }

  const codes = row.effects.flatMap(({ value: packed, place }) =>
    unpacked(packed, WORD_BASE).flatMap((value) => (value === 0 ? [] : { value, place })),
  );
  return { index, place: row.words.place, tests, effects: effectsFrom(codes, parameters, false) };
}
