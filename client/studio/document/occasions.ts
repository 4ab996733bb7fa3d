// The common occasions for a rule, as sentences: its `on` and its `at`, together.
import { parseTrigger, type Trigger } from '../../../server/engine/triggers.ts';
import type { RuleDefinition, WorldDefinition } from '../../../server/world/definition.ts';
import { migrationFrom } from '../../../server/world/migration/migration.ts';
import { capitalise } from '../../../server/world/text.ts';
import { nameOf, type Sort, sortOf } from './parts.ts';

export interface Occasion {
  readonly sentence: string;
  /** A `*` stands for the author's own words, of which there may be several sets. */
  readonly on: string;
  readonly at: Sort;
  /** Whether it can do without an `at`. */
  readonly isAnywhere?: true;
  /** What its `*` is called, and what that is at first. */
  readonly words?: { readonly label: string; readonly initial: string };
}

const OWN_VERB: Occasion = {
  sentence: 'a player uses a verb of yours on',
  on: '* X',
  at: 'thing',
  words: { label: 'Verbs, with commas between', initial: 'push' },
};

export const WRITTEN_OUT: Occasion = {
  sentence: 'any trigger, written out',
  on: '*',
  at: 'anything',
  isAnywhere: true,
  words: { label: 'Triggers, with commas between', initial: 'after drop' },
};

const PHRASE: Occasion = {
  sentence: 'a player types your words in',
  on: "'*'",
  at: 'anything',
  isAnywhere: true,
  words: { label: 'Words, with commas between other ways to say it', initial: 'ring the bell' },
};

const TIMER: Occasion = {
  sentence: 'a timer runs out in',
  on: 'timer *',
  at: 'anything',
  isAnywhere: true,
  words: { label: 'Timer', initial: 'alarm' },
};

const OCCASIONS: readonly Occasion[] = [
  { sentence: 'a player enters', on: 'enter', at: 'room' },
  { sentence: 'a player leaves', on: 'leave', at: 'room' },
  OWN_VERB,
  PHRASE,
  { sentence: 'a player takes', on: 'after get', at: 'item' },
  { sentence: 'a player examines', on: 'after examine', at: 'thing' },
  { sentence: 'a player uses', on: 'use', at: 'thing' },
  { sentence: 'a player opens', on: 'after open', at: 'thing' },
  { sentence: 'a player puts something in', on: 'after put', at: 'item' },
  { sentence: 'a player offers something to', on: 'give', at: 'character' },
  { sentence: 'any gift has been kept by', on: 'after give', at: 'character' },
  { sentence: 'a player talks to', on: 'talk', at: 'character' },
  { sentence: 'a player gives an order to', on: 'order', at: 'character' },
  { sentence: 'a player gets into', on: 'after board', at: 'thing' },
  { sentence: 'a player joins the game in', on: 'start', at: 'room', isAnywhere: true },
  { sentence: 'a player ends a turn in', on: 'every turn', at: 'anything', isAnywhere: true },
  TIMER,
  WRITTEN_OUT,
];

export const occasionsOf = (world: WorldDefinition): Occasion[] =>
  OCCASIONS.filter((occasion) => !migrationFrom(world.rushlight).versionAddingTrigger(occasion.on));

/** What a trigger means in the draft's version of the format. */
function triggerIn({ rushlight }: WorldDefinition, on: string, isAboutThing: boolean): Trigger {
  const [upgraded = on] = migrationFrom(rushlight).triggers(on, isAboutThing);
  return parseTrigger(upgraded, isAboutThing);
}

export function readOccasion(world: WorldDefinition, { on, at }: RuleDefinition): [Occasion, words: string[]] {
  const triggers = [on].flat();
  const sort = at === undefined ? undefined : sortOf(world, at);
  const fixed = occasionsOf(world).find((occasion) => !occasion.words && occasion.on === on);
  if (fixed && (sort || fixed.isAnywhere)) return [fixed, []];
  const read = triggers.map((trigger): [Occasion, string] | undefined => {
    const parsed = triggerIn(world, trigger, sort !== undefined && sort !== 'room');
    if (parsed.type === 'phrase' && !parsed.open) return [PHRASE, parsed.words];
    if (parsed.type === 'clock' && parsed.timer) return [TIMER, parsed.timer];
    if (!sort || sort === 'room' || trigger.startsWith('own ')) return undefined;
    if (parsed.type === 'verb' && trigger.endsWith(' X')) return [OWN_VERB, parsed.verb];
    return parsed.type === 'custom' && !parsed.preposition ? [OWN_VERB, parsed.words] : undefined;
  });
  const occasion = read[0]?.[0];
  const isOneKind = occasion && read.every((each) => each?.[0] === occasion);
  return isOneKind ? [occasion, read.map((each) => each?.[1] ?? '')] : [WRITTEN_OUT, triggers];
}

export function triggersOf({ on, words: blank }: Occasion, words: readonly string[]): string | string[] {
  const triggers = (words.length > 0 ? words : [blank?.initial ?? '']).map((each) => on.replace('*', () => each));
  return triggers.length === 1 ? triggers.join() : triggers;
}

/** A few words by which to know a rule in a list. */
export function titleOf(world: WorldDefinition, rule: RuleDefinition): string {
  const [occasion, [words]] = readOccasion(world, rule);
  const at = rule.at === undefined ? '' : nameOf(world, rule.at);
  if (occasion === OWN_VERB) return capitalise(`${words} ${at}`);
  if (words !== undefined) return `“${words}”${at && ` · ${at}`}`;
  const deed = occasion.sentence.replace('a player ', '');
  return capitalise(at ? `${deed} ${at}` : deed.replace(/ in$/, ''));
}

/** Whether a rule is on a verb or a phrase. Only such a rule can refuse, with its `else`. */
export function answersACommand(world: WorldDefinition, { on }: RuleDefinition): boolean {
  return [on].flat().some((trigger) => ['verb', 'custom', 'phrase'].includes(triggerIn(world, trigger, false).type));
}
