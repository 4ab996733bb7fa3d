// Writes an action's tests and effects in the rule language.
import { printString } from '../../world/language/printer.ts';
import { escapeBraces } from '../../world/language/template.ts';
import { type Action, DARK_FLAG, does, type Effect, LAMP, LAMP_OUT_FLAG, type Line, type Test } from './actions.ts';
import { CARRIED, type Database } from './database.ts';

/** What differs between a command and the kinds of occurrence. */
export interface Manner {
  readonly test: (test: Test) => string;
  /** Each of these is given rule text. */
  readonly say: (text: string) => string;
  readonly count: (step: string) => string;
  readonly end: (line: Line) => string;
  readonly look: string;
  /** The noun that was typed, as text with braces. */
  readonly noun: string;
}

export const roomId = (room: number): string => `room${room}`;
export const itemId = (item: number): string => `item${item}`;
/** Holds the items that start in a room which does not exist, as they count as being in play. */
export const ELSEWHERE = 'elsewhere';
export const flagName = (flag: number): string => (flag === DARK_FLAG ? 'ME.in_dark' : `GAME.flag${flag}`);
export const LAMP_LIFE = 'GAME.lamp_life';
const COUNTER = 'GAME.counter';

export const prose = (text: string): string => escapeBraces(text.replace(/[ \t]*\n[ \t]*/g, '\n').trim());
export const allOf = (conditions: readonly string[]): string | undefined => conditions.join(' AND ') || undefined;
export const when = (condition: string | undefined, actions: readonly string[], otherwise: string[] = []): string[] =>
  condition === undefined || actions.length === 0
    ? [...actions]
    : [`IF(${[condition, actions.join('; '), otherwise.join('; ')].filter(Boolean).join(', ')})`];

const placeId = (room: number): string => (room === 0 ? 'NOWHERE' : roomId(room));
export const startOfItem = ({ rooms }: Database, start: number): string =>
  start === CARRIED ? 'ME' : rooms[start] ? placeId(start) : ELSEWHERE;
export const treasuresOf = ({ items }: Database): number[] =>
  items.flatMap(({ name }, item) => (name.startsWith('*') ? item : []));

const storedIn = ({ treasureRoom }: Database): string => `COUNT(${placeId(treasureRoom.value)}, 'treasure')`;
export const ratingOf = (database: Database): string => `${storedIn(database)} * 100 / ${database.treasureCount}`;

/** A thing that a companion carries is `present`, so that players can pool what they hold. */
export function conditionOf(database: Database, { name, value }: Test): string {
  const item = itemId(value);
  const start = startOfItem(database, database.items[value]?.start ?? 0);
  return {
    carried: `HAS(ME, ${item})`,
    notCarried: `NOT HAS(ME, ${item})`,
    here: `AT(${item}) = HERE`,
    notHere: `AT(${item}) != HERE`,
    present: `HAS(HERE, ${item})`,
    notPresent: `NOT HAS(HERE, ${item})`,
    at: `HERE = ${placeId(value)}`,
    notAt: `HERE != ${placeId(value)}`,
    flag: flagName(value),
    notFlag: `NOT ${flagName(value)}`,
    loaded: 'COUNT(ME) > 0',
    notLoaded: 'COUNT(ME) = 0',
    inPlay: `AT(${item}) != NOWHERE`,
    notInPlay: `AT(${item}) = NOWHERE`,
    unmoved: `AT(${item}) = ${start}`,
    moved: `AT(${item}) != ${start}`,
    counterAtMost: `${COUNTER} <= ${value}`,
    counterAbove: `${COUNTER} > ${value}`,
    counterIs: `${COUNTER} = ${value}`,
  }[name];
}

/** ScottFree tests for exactly the limit, so a player whom an action has loaded past it can take more. */
export const hasRoomInHands = ({ capacity }: Database): string => `COUNT(ME) != ${capacity}`;
export const TOO_MUCH = "I've too much to carry!";

/** A player who comes back begins in the light. */
export const ending = (outcome: string): string => `${flagName(DARK_FLAG)} = FALSE; END('${outcome}')`;

/** All that an action does, once the tests of its first line have passed. */
export function scriptOf(database: Database, { lines }: Action, manner: Manner): string[] {
  return lines.flatMap((line, index) => {
    const actions = new LineWriter(database, line, manner).write(line.effects, 'HERE');
    if (isWorthALook(line, lines)) actions.push(manner.look);
    return when(index === 0 ? undefined : allOf(line.tests.map(manner.test)), actions);
  });
}

/** ScottFree keeps the room on the screen. Here it is shown again only if what lies in it may have changed. */
function isWorthALook(line: Line, lines: readonly Line[]): boolean {
  const isHeld = (item = 0): boolean => line.tests.some(({ name, value }) => name === 'carried' && value === item);
  const reveals = line.effects.some(({ name, args }) => name === 'drop' && !isHeld(args[0]));
  const rearranges = lines.some((each) => does(each, 'drop', 'remove', 'put', 'putWith', 'swap'));
  const leaves = lines.some((each) => does(each, 'goto', 'swapRoom', 'die')) || does(line, 'end');
  return !leaves && (reveals || (rearranges && does(line, 'look')));
}

class LineWriter {
  readonly #database: Database;
  readonly #line: Line;
  readonly #manner: Manner;

  constructor(database: Database, line: Line, manner: Manner) {
    this.#database = database;
    this.#line = line;
    this.#manner = manner;
  }

  /** `room` is where the effects so far have taken the player, who moves only once, so as not to see rooms in passing. */
  write(effects: readonly Effect[], room: string): string[] {
    const [effect, ...rest] = effects;
    const arrival = room === 'HERE' || room === 'NOWHERE' ? [] : [`GOTO(${room})`];
    if (!effect) return arrival;
    const [first = 0] = effect.args;
    switch (effect.name) {
      case 'say':
      case 'sayNoun':
      case 'sayCounter': {
        const length = effects.findIndex(({ name }) => !name.startsWith('say') && name !== 'nothing');
        const spoken = length < 0 ? effects : effects.slice(0, length);
        return [...this.#say(this.#textOf(spoken)), ...this.write(effects.slice(spoken.length), room)];
      }
      case 'get': {
        const [take, refuse] = [`PUT(${itemId(first)}, ME)`, this.#say(TOO_MUCH)];
        const [usual, askew] = [this.write(rest, room), this.write(effect.whenFull ?? [], room)];
        const condition = hasRoomInHands(this.#database);
        return usual.join() === askew.join()
          ? [...when(condition, [take], refuse), ...usual]
          : when(condition, [take, ...usual], [...refuse, ...askew]);
      }
      case 'goto':
        return this.write(rest, placeId(first));
      case 'die': {
        const limbo = placeId(this.#database.rooms.length - 1);
        return [...this.#say('I am dead.'), `${flagName(DARK_FLAG)} = FALSE`, ...this.write(rest, limbo)];
      }
      case 'swapRoom': {
        const register = `ME.saved_room${first < 0 ? '' : first}`;
        const next = rest.find(({ name }) => ['goto', 'swapRoom', 'drop'].includes(name));
        if (next?.name === 'goto') return [`${register} = ${room}`, ...this.write(rest, room)];
        const spare = `ME.spare${rest.length}`;
        return [`${spare} = ${register}`, `${register} = ${room}`, ...this.write(rest, spare), `${spare} = 0`];
      }
      case 'end':
        return [...arrival, this.#manner.end(this.#line), 'STOP'];
      default:
        return [...this.#plain(effect, room), ...this.write(rest, room)];
    }
  }

  #plain({ name, args: [first = 0, second = 0] }: Effect, room: string): string[] {
    const item = itemId(first);
    switch (name) {
      case 'drop':
        return [`PUT(${item}, ${room})`];
      case 'give':
        return [`PUT(${item}, ME)`];
      case 'remove':
        return [`PUT(${item}, NOWHERE)`];
      case 'put':
        return [`PUT(${item}, ${placeId(second)})`];
      case 'putWith':
        return [`PUT(${item}, AT(${itemId(second)}))`];
      case 'swap':
        return [`SWAP(${item}, ${itemId(second)})`];
      case 'set':
      case 'clear':
        return [`${flagName(first)} = ${name === 'set' ? 'TRUE' : 'FALSE'}`];
      case 'refill': {
        const { lampLife, items } = this.#database;
        const handed = items[LAMP] ? [`PUT(${itemId(LAMP)}, ME)`] : [];
        return [`${LAMP_LIFE} = ${lampLife}`, `${flagName(LAMP_OUT_FLAG)} = FALSE`, ...handed];
      }
      case 'setCounter':
        return [`${COUNTER} = ${first}`];
      case 'add':
        return [this.#manner.count(`${COUNTER} += ${first}`)];
      case 'subtract':
        return [this.#manner.count(`IF(${COUNTER} >= ${first}, ${COUNTER} -= ${first}, ${COUNTER} = -1)`)];
      case 'swapCounter': {
        const other = `${COUNTER}${first}`;
        return [`GAME.spare = ${COUNTER}`, `${COUNTER} = ${other}`, `${other} = GAME.spare`, 'GAME.spare = 0'];
      }
      case 'score':
        return this.#score();
      case 'inventory':
        return ['INVENTORY'];
      case 'save':
        return this.#say('To save the game, type /save.');
      default:
        return [];
    }
  }

  #score(): string[] {
    const { treasureCount, treasureRoom } = this.#database;
    if (treasureCount === 0) return [];
    const room = placeId(treasureRoom.value);
    const treasures = treasuresOf(this.#database);
    const stored = storedIn(this.#database);
    // Naming each treasure shows the solver what there is to fetch.
    const isComplete =
      treasures.length === treasureCount
        ? allOf(treasures.map((item) => `AT(${itemId(item)}) = ${room}`))
        : `${stored} = ${treasureCount}`;
    const rating = `On a scale of 0 to 100, that rates {${ratingOf(this.#database)}}.`;
    return [
      ...this.#say(`I've stored {${stored}} treasures. ${rating}`),
      ...when(isComplete, ["END('won', 'Well done.')", 'STOP']),
    ];
  }

  #say(text: string): string[] {
    return text ? [this.#manner.say(printString(text))] : [];
  }

  /** Games build a sentence from several messages, so a new line begins only where one has ended. */
  #textOf(effects: readonly Effect[]): string {
    const pieces = effects.map(({ name, args: [message = 0] }) => {
      if (name === 'say') return prose(this.#database.messages[message] ?? '');
      return name === 'sayCounter' ? `{${COUNTER}}` : name === 'sayNoun' ? this.#manner.noun : '';
    });
    const runsOn = (text: string, piece: string): boolean => !/[.!?]$/.test(text) && !/^"?\p{Lu}/u.test(piece);
    return pieces
      .filter(Boolean)
      .reduce((text, piece) => (text ? text + (runsOn(text, piece) ? ' ' : '\n') : '') + piece, '');
  }
}
