// The rules for what a player types: the game's actions, and then what ScottFree does where none applies.
import type { RuleDefinition } from '../../world/definition.ts';
import { printString } from '../../world/language/printer.ts';
import type { Draft } from '../draft.ts';
import { type Action, does, effectsOf, itemsTestedBy } from './actions.ts';
import { type Database, DIRECTIONS, DROP, GET, GO } from './database.ts';
import {
  allOf,
  conditionOf,
  ending,
  hasRoomInHands,
  itemId,
  type Manner,
  prose,
  roomId,
  scriptOf,
  TOO_MUCH,
  when,
} from './script.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Setting {
  readonly database: Database;
  readonly actions: readonly Action[];
  readonly vocabulary: Vocabulary;
  readonly end: Manner['end'];
  readonly hasDarkness: boolean;
}

/** Players talk to each other with these, so the game may hear only its own words after one. */
const CHAT = ['say', 'tell', 'shout', 'whisper'];
/** Where the game has no answer to one of these, the engine's or the server's is better than a refusal. */
const LEFT_TO_THE_ENGINE: ReadonlySet<string> = new Set([
  ...CHAT,
  ...'go get take pick grab drop give look examine x inventory score wait help save quit'.split(' '),
]);
const BEYOND_MY_POWER = `REFUSE(${printString("It's beyond my power to do that.")})`;

const phrase = (...words: string[]): string => `'${words.filter(Boolean).join(' ')}'`;
const phrases = (verbs: readonly string[], nouns: readonly string[]): string[] =>
  nouns.flatMap((noun) => verbs.map((verb) => phrase(verb, noun)));

export function addCommands(draft: Draft, setting: Setting): void {
  const { database, actions, vocabulary } = setting;
  const add = (rule: RuleDefinition, place = database.start.place): void => {
    draft.repeat([rule.on, rule.do ?? []].flat().map(String), place);
    if (rule.on.length > 0) draft.addRule(rule, place);
  };
  if (vocabulary.verbSpelt('look') !== undefined) add({ on: phrase('look'), do: 'LOOK' });
  const commands = actions.filter(({ verb }) => verb > 0);
  for (const action of commands) add(ruleFor(action, setting), action.lines[0].place);
  for (const rule of [...carrying(setting), ...walking(setting), ...refusals(commands, setting)]) add(rule);
}

function triggersOf(action: Action, setting: Setting): string[] {
  const { vocabulary, actions } = setting;
  const verbs = vocabulary.verbsFor(action);
  if (action.noun > 0) return phrases(verbs, [...vocabulary.nounsFor(action), ...fullNamesFor(action, setting)]);
  if (action.verb === GO) return phrases(verbs, vocabulary.everyNoun());
  const onlyAnswers = effectsOf(action).every(({ name }) => name.startsWith('say') || name === 'nothing');
  const magicWords = (): string[] =>
    actions.flatMap(({ verb, noun }) => (verb === action.verb && vocabulary.nouns.get(noun)) || []);
  const heard = (verb: string): string[] =>
    CHAT.includes(verb) ? [...new Set(['', ...(onlyAnswers ? magicWords() : vocabulary.everyNoun())])] : ['*'];
  const aliases = verbs.includes('inventory') ? [phrase('i')] : [];
  return [...verbs.flatMap((verb) => phrases([verb], heard(verb))), ...aliases];
}

/** A getting or a dropping hears the full name of each item with its noun, unless it is plainly about another of them. */
function fullNamesFor(action: Action, { vocabulary }: Setting): string[] {
  if (action.verb !== GET && action.verb !== DROP) return [];
  const sharers = vocabulary.itemsMovedBy(action.noun);
  const asItsObject = action.verb === GET ? 'here' : 'carried';
  const objects = action.lines[0].tests.flatMap(({ name, value }) => (name === asItsObject ? value : []));
  const isAboutOne = sharers.some((item) => objects.includes(item));
  const tested = itemsTestedBy(action);
  return sharers.flatMap((item) => (!isAboutOne || tested.includes(item) ? vocabulary.fullNamesOf(item) : []));
}

/** Only the first action that applies is run, so each rule ends the pass. */
function ruleFor(action: Action, setting: Setting): RuleDefinition {
  const { database, vocabulary, end } = setting;
  const { tests } = action.lines[0];
  const room = tests.find(({ name, value }) => name === 'at' && value > 0);
  const manner: Manner = {
    test: (test) => conditionOf(database, test),
    say: (text) => `SAY(${text})`,
    count: (step) => step,
    end: action.verb === vocabulary.verbSpelt('quit') ? () => ending('ended') : end,
    look: 'LOOK',
    noun: action.noun === 0 ? '{WORDS}' : prose(vocabulary.nounsFor(action)[0] ?? ''),
  };
  const script = scriptOf(database, action, manner);
  const onlyLooks = script.length === 0 && does({ effects: effectsOf(action) }, 'look');
  return {
    on: triggersOf(action, setting),
    at: room && roomId(room.value),
    if: allOf(tests.filter((test) => test !== room).map(manner.test)),
    do: [...(onlyLooks ? ['LOOK'] : script), ...(script.at(-1) === 'STOP' ? [] : ['STOP'])],
  };
}

/** Of items that share a noun, it moves the first, and a full name any. Unlike the engine's verbs, these work in the dark. */
function carrying({ database, vocabulary }: Setting): RuleDefinition[] {
  const rules = database.items.flatMap((item, index) => {
    const nouns = [...vocabulary.nounsOf(item), ...vocabulary.fullNamesOf(index)];
    const on = (verb: number): string[] => phrases(vocabulary.verbs.get(verb) ?? [], nouns);
    const id = itemId(index);
    const taking = when(hasRoomInHands(database), [`TAKE(${id})`], [`REFUSE(${printString(TOO_MUCH)})`]);
    return [
      { on: on(GET), if: `AT(${id}) = HERE`, do: [...taking, 'STOP'] },
      { on: on(DROP), if: `HAS(ME, ${id})`, do: [`PUT(${id}, HERE)`, "SAY('O.K.')", 'STOP'] },
    ];
  });
  // The engine's verbs must not get round the game's actions. They are left what only company needs: handing things
  // over, and taking them from a sleeper or from where somebody fell.
  return [
    ...rules,
    { on: 'get', if: 'X.scripted AND AT(X) = HERE', do: BEYOND_MY_POWER },
    { on: 'drop', if: 'X.scripted OR NOT X.portable', do: BEYOND_MY_POWER },
  ];
}

function walking({ vocabulary, hasDarkness }: Setting): RuleDefinition[] {
  const nowhere = { on: phrases(vocabulary.verbs.get(GO) ?? [], ['']), if: 'FALSE', else: 'Give me a direction too.' };
  if (!hasDarkness) return [nowhere];
  const ways = DIRECTIONS.flatMap((way) => [way, way.charAt(0)]);
  return [
    nowhere,
    { on: 'leave', if: 'DARK(HERE)', do: "SAY('Dangerous to move in the dark!')" },
    {
      on: phrases(['', 'go'], ways),
      if: 'DARK(HERE) AND NOT WAY',
      do: ["SAY('I fell down and broke my neck.')", ending('lost')],
    },
  ];
}

/** Any line with one of the game's verbs takes a turn, whether or not an action applies. */
function refusals(commands: readonly Action[], setting: Setting): RuleDefinition[] {
  const { verbs } = setting.vocabulary;
  const isRefused = (verb: number, word: string): boolean =>
    ![GO, GET, DROP].includes(verb) && !LEFT_TO_THE_ENGINE.has(word);
  const openings = (isWanted: (verb: number, word: string) => boolean): string[] =>
    [...verbs].flatMap(([verb, words]) => words.flatMap((word) => (isWanted(verb, word) ? phrase(word, '*') : [])));
  const premature = commands
    .filter(({ verb }) => verb !== GET && verb !== DROP && !verbs.get(verb)?.includes('examine'))
    .flatMap((action) => triggersOf(action, setting));
  return [
    { on: [...new Set(premature)], if: 'FALSE', else: "I can't do that yet." },
    { on: openings(isRefused), if: 'FALSE', else: "I don't understand your command." },
    { on: openings((verb, word) => !isRefused(verb, word) && (verb !== GO || word === 'go')), if: 'FALSE' },
  ];
}
