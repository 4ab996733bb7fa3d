// The rules for what follows each turn: the lamp burns, and then the game's occurrences are tried in order.
//
// Alone, all of them run after every command. In company, those about a player run for whoever acted, and those about
// the world wait for the clock, so that more players never hurry a countdown.
import type { RuleDefinition } from '../../world/definition.ts';
import type { Draft } from '../draft.ts';
import {
  type Action,
  DARK_FLAG,
  does,
  effectsOf,
  LAMP,
  LAMP_OUT_FLAG,
  type Line,
  type Test,
  testsOf,
} from './actions.ts';
import type { Setting } from './commands.ts';
import { CARRIED, type Database } from './database.ts';
import { allOf, conditionOf, flagName, itemId, LAMP_LIFE, type Manner, roomId, scriptOf, when } from './script.ts';

/** Set once the world has had its turn, until the clock next moves. */
const WAITING = 'GAME.waiting';
const CERTAIN = 100;
const DIM_BELOW = 25;
const TURNS_BETWEEN_WARNINGS = 5;

export function addOccurrences(draft: Draft, setting: Setting): void {
  const { database, actions } = setting;
  const add = (rule: RuleDefinition, place = database.start.place): void => {
    draft.repeat([rule.do ?? []].flat().map(String), place);
    draft.addRule(rule, place);
  };
  const carried = database.items.flatMap(({ start }, item) => (start === CARRIED ? `PUT(${itemId(item)}, ME)` : []));
  add({ on: 'start', if: 'FIRST', do: [`${LAMP_LIFE} = ${database.lampLife}`, ...carried] });
  add({ on: 'start', if: 'NOT FIRST', do: `${WAITING} = TRUE` });
  if (database.items[LAMP] && database.lampLife !== -1) add(burning());

  const marks = [WAITING];
  const signals = new Set(actions.flatMap((action) => (action.verb > 0 ? flagsBy(action, 'set') : [])));
  for (const action of actions.filter(({ verb }) => verb === 0)) {
    const { rules, mark, isWorlds } = occurrence(action, signals, setting);
    for (const rule of rules) add(rule, action.lines[0].place);
    if (mark) marks.push(mark);
    if (!isWorlds) for (const flag of flagsBy(action, 'set')) signals.add(flag);
  }
  add({ on: 'every turn', do: `${WAITING} = TRUE` });
  const clearing = marks.map((mark) => `${mark} = FALSE`);
  add({ on: 'start', if: 'FIRST', do: clearing });
  add({ on: 'tick', do: clearing });
}

function burning(): RuleDefinition {
  const lamp = itemId(LAMP);
  const tell = (text: string): string => `TELL(${lamp}, '${text}')`;
  const isWarned = `${LAMP_LIFE} / ${TURNS_BETWEEN_WARNINGS} * ${TURNS_BETWEEN_WARNINGS} = ${LAMP_LIFE}`;
  const dimming = when(`${LAMP_LIFE} < ${DIM_BELOW} AND ${isWarned}`, [tell('Your light is growing dim.')]);
  const dying = [`${flagName(LAMP_OUT_FLAG)} = TRUE`, tell('Your light has run out.')];
  return {
    on: 'every turn',
    if: `NOT ${WAITING} AND AT(${lamp}) != NOWHERE AND ${LAMP_LIFE} >= 0`,
    do: [`${LAMP_LIFE} -= 1`, ...when(`${LAMP_LIFE} < 1`, dying, dimming)],
  };
}

const flagsBy = ({ lines }: { lines: readonly Line[] }, change: 'set' | 'clear'): number[] =>
  lines.flatMap(({ effects }) => effects).flatMap(({ name, args }) => (name === change ? args : []));

const isAbsence = ({ name }: Test): boolean => ['notAt', 'notHere', 'notCarried', 'notPresent'].includes(name);
const isAboutPlayer = ({ name, value }: Test): boolean =>
  ['at', 'here', 'carried', 'present', 'loaded', 'notLoaded'].includes(name) ||
  ((name === 'flag' || name === 'notFlag') && value === DARK_FLAG);

/** `signals` are the flags by which a command hands its work on to an occurrence, which must then run at once. */
function occurrence(
  action: Action,
  signals: ReadonlySet<number>,
  { database, end }: Setting,
): { rules: RuleDefinition[]; mark: string | undefined; isWorlds: boolean } {
  const [head] = action.lines;
  const all = { effects: effectsOf(action) };
  const tests = testsOf(action);
  const rolls = action.noun < CERTAIN;
  const befallsPlayer =
    does(all, 'get', 'give', 'drop', 'goto', 'swapRoom', 'die', 'end', 'refill', 'inventory') ||
    [...flagsBy(action, 'set'), ...flagsBy(action, 'clear')].includes(DARK_FLAG);
  const changesWorld = does(all, 'remove', 'put', 'putWith', 'swap', 'set', 'clear', 'setCounter');
  // What happens behind the player's back must wait until it is behind everybody's.
  const isOffstage = changesWorld && !befallsPlayer && !tests.some(isAboutPlayer);
  const isPersonal = (test: Test): boolean => isAboutPlayer(test) || (isAbsence(test) && !isOffstage);

  const awaited = head.tests.flatMap(({ name, value }) => (name === 'flag' && signals.has(value) ? value : []));
  // A countdown clears its flag too, but only under a test, when it has run out.
  const certain = action.lines.filter((line) => line === head || line.tests.length === 0);
  const answersOnce = awaited.some((flag) => flagsBy({ lines: certain }, 'clear').includes(flag));
  const counts = does(all, 'add', 'subtract') && !answersOnce;
  const isAnswer = awaited.length > 0 && !rolls && !counts;
  const isWorlds = !isAnswer && putsCountersBack(action) && !(rolls ? head.tests : tests).some(isPersonal);
  // Dice that spoil a thing are rolled once a tick, however many players stand round it.
  const rollsForAll = rolls && changesWorld && !befallsPlayer && !head.tests.some(({ name }) => name === 'carried');
  const mark = (counts || rollsForAll) && !isWorlds ? `GAME.counted${head.index}` : undefined;
  const isNews = isWorlds && !befallsPlayer && !tests.some(isPersonal);

  const manner: Manner = {
    test: (test) => (isAbsence(test) ? absenceOf(database, test, isOffstage) : conditionOf(database, test)),
    say: (text) => (isNews ? `TELL(GAME, ${text})` : `SAY(${text})`),
    count: (step) => (mark ? `IF(NOT ${mark}, ${step})` : step),
    end,
    // At the start there is no command, and the room is about to be shown.
    look: 'IF(VERB, LOOK)',
    noun: '',
  };
  const on = ['start', 'every turn'];
  const conditions = [...(isWorlds ? [`NOT ${WAITING}`] : []), ...head.tests.map(manner.test)];
  const roll = rolls ? [`RAND(1, ${CERTAIN}) <= ${action.noun}`] : [];
  const script = scriptOf(database, action, manner);
  if (!mark) return { rules: [{ on, if: allOf([...conditions, ...roll]), do: script }], mark, isWorlds };
  const marking = `${mark} = TRUE`;
  const isDue = rolls ? [`NOT ${mark}`] : [];
  const rule = { on, if: allOf([...isDue, ...conditions, ...roll]), do: [...script, marking] };
  // A roll that fails has been made all the same.
  return { rules: rolls ? [rule, { on, if: allOf(conditions), do: marking }] : [rule], mark, isWorlds };
}

/** An action that leaves another counter selected cannot be skipped, as later ones would test the wrong one. */
function putsCountersBack(action: Action): boolean {
  const swapped = effectsOf(action).flatMap(({ name, args }) => (name === 'swapCounter' ? args : []));
  return swapped.every((counter) => swapped.filter((other) => other === counter).length % 2 === 0);
}

/** Offstage, the test is of every player. Otherwise a thing that protects its carrier protects those with them. */
function absenceOf(database: Database, test: Test, isOffstage: boolean): string {
  const item = itemId(test.value);
  if (!isOffstage)
    return test.name === 'notCarried' ? `(NOT HAS(HERE, ${item}) OR AT(${item}) = HERE)` : conditionOf(database, test);
  // Only a player is both somewhere and a holder of items.
  const [isUnheld, isUnseen] = [`AT(AT(${item})) = NOWHERE`, `PLAYERS(AT(${item})) = 0`];
  if (test.name === 'notAt') return test.value === 0 ? 'TRUE' : `PLAYERS(${roomId(test.value)}) = 0`;
  return test.name === 'notCarried' ? isUnheld : test.name === 'notHere' ? isUnseen : `${isUnheld} AND ${isUnseen}`;
}
