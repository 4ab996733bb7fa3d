// Answers that change nothing: the stock verbs, and nouns that are not things that a verb can take.
import { NOTHING_HAPPENS } from '../engine/action.ts';
import { descriptionFor } from '../engine/conditions.ts';
import type { Event } from '../engine/events.ts';
import { nameOf, The, the } from '../engine/naming.ts';
import { type Perception, perceive } from '../engine/perception.ts';
import { isAsleep } from '../engine/players.ts';
import { rehearse } from '../engine/step.ts';
import { holdsThings } from '../engine/surroundings.ts';
import { examine } from '../engine/verbs/examine.ts';
import { directionOf } from '../parser/directions.ts';
import { matchWholeWords, spelledOut } from '../parser/nouns.ts';
import { isWorldsOwn, parseCommand } from '../parser/parse.ts';
import { isPerson, isPronoun } from '../parser/pronouns.ts';
import type { Problem } from '../parser/reading.ts';
import { trying, useOf, waysOut } from '../voice/pointers.ts';
import { mentionOf, viewToward } from '../voice/scenery.ts';
import { STOCK_WORDS, type StockVerb } from '../voice/stock.ts';
import type { Id } from '../world/world.ts';
import type { Sitter } from './memory.ts';

export interface Answer {
  readonly type: 'answer';
  readonly text: string;
  readonly about?: Target;
  readonly isRefusal?: boolean;
  readonly isAside?: boolean;
}

/** The same command in other words. */
export interface Reworded {
  readonly type: 'reworded';
  readonly line: string;
}

/** A thing, or else a noun that is only mentioned. */
export interface Target {
  readonly id?: Id;
  readonly noun: string;
  /** As it stands in a sentence. */
  readonly name: string;
  /** The sentence that mentions it. */
  readonly mention?: string;
}

const PREPOSITION =
  'on|onto|at|to|in|into|inside|under|behind|through|over|across|along|past|beside|near|with|for|from|against|about|off|up|down';
const LEADING = new RegExp(`^(?:(?:${PREPOSITION}|out|of|around)(?: |$))+`);
const TRAILING = new RegExp(` (?:${PREPOSITION}|open|shut|away|out|aside)(?: .*|$)`);
const BETWEEN_NOUNS = new RegExp(`(?:^| )(?:${PREPOSITION}|open|shut|away|out|aside|of|around)(?= |$)`);
/** Where one of these is only scenery, the player probably wants an exit. */
const A_WAY = /(?:door|gate|stair|step|ladder)s?$/i;
const MOST_WORDS_IN_A_VERB = 4;
const MOST_NOUNS_TRIED = 3;

export function findTarget(sitter: Sitter, typed: string): Target | undefined {
  const { game, actor, memory } = sitter;
  const seen = perceive(game, actor);
  const [id] = matchWholeWords(sitter, examine.x?.scope(seen) ?? [], typed).ids;
  if (id !== undefined) return { id, noun: nameOf(game, id), name: id === actor ? 'yourself' : the(game, id) };
  const noun = spelledOut(sitter, typed);
  const studied = new Set(memory.studied?.flatMap(({ verb, thing }) => (verb === examine.name ? thing : [])));
  const known = studied.size > 0 ? seen.withinReach.filter((thing) => studied.has(game.original(thing))) : [];
  const mention = mentionOf(
    seen,
    noun,
    known.map((thing) => descriptionFor(game, actor, thing)),
  );
  if (mention !== undefined) return { noun, name: `the ${noun}`, mention };
  // "Alf's boots" are here if Alf is, and so are "his boots".
  const [, owner, part] = /^(.+?)['’]s (.+)$/.exec(noun.replace(/^(?:his|her) /, "her's ")) ?? [];
  const [holder] = owner ? matchWholeWords(sitter, [seen.characters], owner).ids : [];
  return holder === undefined ? undefined : { noun, name: `${the(game, holder)}'s ${part}`, mention: '' };
}

/** The first thing that any part of a phrase names: the tree, in "initials in the tree". */
export function findTargetAmong(sitter: Sitter, phrase: string): Target | undefined {
  const parts = phrase.split(BETWEEN_NOUNS).map((part) => part.trim());
  for (const part of new Set([phrase, ...parts.slice(0, MOST_NOUNS_TRIED)])) {
    const target = part && findTarget(sitter, part);
    if (target) return target;
  }
  return undefined;
}

/** Nothing, if the line does not begin with a stock verb. */
export function stockAnswer(sitter: Sitter, line: string): Answer | Reworded | Problem | undefined {
  const clause = stockClause(line);
  if (!clause) return undefined;
  const { words, rest, verb, synonyms } = clause;
  const noun = rest.replace(LEADING, '');
  const about =
    noun && verb.thing
      ? (findTarget(sitter, noun) ??
        findTarget(sitter, noun.replace(TRAILING, '')) ??
        (verb.isLoose ? findTargetAmong(sitter, noun) : undefined))
      : undefined;
  const better = verb.isAside ? undefined : worldsWording(sitter, synonyms, about ? [rest, about.noun] : [rest]);
  // A reply is given at once, but what would change the game is left for the player to type.
  if (better && !better.changesGame) return { type: 'reworded', line: better.line };
  if (better) return { type: 'answer', text: `Not in those words.${trying(better.line)}`, about, isRefusal: true };
  if (noun && verb.thing && !about && !verb.isLoose)
    return { type: 'not-here', noun: spelledOut(sitter, noun.replace(TRAILING, '')) };

  const { game, actor } = sitter;
  const forPerson = about?.id && about.id !== actor && isPerson(game, about.id) ? verb.person : undefined;
  const wording = about ? (forPerson ?? verb.thing) : verb.alone;
  // A lone "lever" is the thing, where there is one.
  if (!wording && findTarget(sitter, line)?.id) return undefined;
  if (!wording) return { type: 'missing', before: line, question: `What do you want to ${line}?` };
  const text = wording.replace(/\$it|\$verb/g, (mark) => (mark === '$verb' ? words : (about?.name ?? '')));
  const pointer = pointerFor(perceive(game, actor), verb, about);
  return { type: 'answer', text: text + pointer, about, isRefusal: !verb.isDone, isAside: verb.isAside };
}

interface StockClause {
  readonly words: string;
  readonly rest: string;
  readonly verb: StockVerb;
  readonly synonyms: readonly string[];
}

function stockClause(line: string): StockClause | undefined {
  const typed = line.replace(/^l /, 'look ').split(' ');
  // "turn the lamp on" is "turn on the lamp".
  if (typed.length > 2 && STOCK_WORDS.has(`${typed[0]} ${typed.at(-1)}`)) typed.splice(1, 0, typed.pop() ?? '');
  for (let count = Math.min(MOST_WORDS_IN_A_VERB, typed.length); count > 0; count--) {
    const words = typed.slice(0, count).join(' ');
    const entry = STOCK_WORDS.get(words);
    if (entry) return { ...entry, words, rest: typed.slice(count).join(' ') };
  }
  return undefined;
}

/** It would be untrue to say that pressing the button does nothing, where the world answers "push button". */
function worldsWording(
  sitter: Sitter,
  synonyms: readonly string[],
  nouns: readonly string[],
): { readonly line: string; readonly changesGame: boolean } | undefined {
  const { game, actor } = sitter;
  if (game.world.rules.length === 0) return undefined;
  for (const line of new Set(nouns.flatMap((noun) => synonyms.map((words) => `${words} ${noun}`.trim())))) {
    const action = isWorldsOwn(sitter, line) ? parseCommand(sitter, line).action : undefined;
    const { result = 'unhandled', changes = [], events = [] } = action ? rehearse(game, actor, action) : {};
    if (result !== 'unhandled' && !events.some(saysNothingHappens))
      return { line, changesGame: changes.length > 0 || events.some(({ type }) => type !== 'told') };
  }
  return undefined;
}

export const saysNothingHappens = (event: Event): boolean => event.type === 'told' && event.text === NOTHING_HAPPENS;

function pointerFor(seen: Perception, { pointsTo }: StockVerb, about: Target | undefined): string {
  const thing = about?.id;
  const { game, player, characters } = seen;
  const [someone] = characters.map((character) => nameOf(game, character));
  const use = thing && useOf(seen, thing);
  switch (pointsTo) {
    case 'examine':
      return trying(thing && `examine ${nameOf(game, thing)}`);
    case 'exits':
      return use ? trying(use) : waysOut(seen);
    case 'talk':
      return trying(someone && `talk to ${someone}`);
    case 'give':
      return trying(
        thing && someone && game.place(thing) === player ? `give ${nameOf(game, thing)} to ${someone}` : use,
      );
    case 'nothing':
      return '';
    default:
      return !use && A_WAY.test(about?.noun ?? '') ? waysOut(seen) : trying(use);
  }
}

/** For a verb whose noun was not in its scope, but is plainly here. */
export function answerAbout(sitter: Sitter, verb: string, noun: string): Answer | undefined {
  const { game, actor } = sitter;
  const seen = perceive(game, actor);
  const isLooking = verb === examine.name;
  const view = isLooking ? viewToward(seen, noun.replace(/^to (?:the )?/, '')) : undefined;
  if (view) return { type: 'answer', text: view };
  const about = findTarget(sitter, noun) ?? (isLooking ? findTarget(sitter, noun.replace(LEADING, '')) : undefined);
  if (!about && isPronoun(noun))
    return { type: 'answer', text: `I am not sure what you mean by "${noun}".`, isRefusal: true, isAside: true };
  const recalled = !about && isLooking && mentionOf(seen, noun, [sitter.memory.introduction ?? '']);
  if (recalled) return { type: 'answer', text: `You know only what you were told: ${recalled}` };
  if (!about) return undefined;
  const { id, name, mention } = about;
  if (id === undefined && (isLooking || verb === 'read')) {
    const text = mention ? `${mention} You make out no more than that.` : `You see nothing special about ${name}.`;
    return { type: 'answer', text, about };
  }
  const text = id === undefined ? sceneryRefusal(verb, name) : refusalFor(seen, verb, id);
  return text ? { type: 'answer', text, about, isRefusal: true } : undefined;
}

function sceneryRefusal(verb: string, name: string): string {
  if (verb === 'get') return `You have no need of ${name}, and take nothing.`;
  if (verb === 'attack') return `You think better of harming ${name}.`;
  if (verb === 'eat' || verb === 'drink') return `You think better of ${verb}ing ${name}.`;
  return verb === 'talk' || verb === 'ask' ? `You get no answer from ${name}.` : `You need do nothing with ${name}.`;
}

function refusalFor({ game, player }: Perception, verb: string, id: Id): string | undefined {
  if (id === player) return verb === 'talk' ? 'You have heard it all before.' : 'You cannot do that to yourself.';
  if (!game.isPlayer(id)) return undefined;
  if (isAsleep(game, id)) return `${The(game, id)} is asleep.`;
  return `${The(game, id)} is another player. To talk, type say and your words.`;
}

/** For "go" with a place that no exit is named for. A mere direction is refused in the usual words. */
export function answerToGoing({ game, actor }: Sitter, place: string): Answer | undefined {
  if (directionOf(place)) return undefined;
  return { type: 'answer', text: `You will have to say which way.${waysOut(perceive(game, actor))}`, isRefusal: true };
}

/** For "open", in a world where that is only a word for "unlock". */
export function answerToOpening({ game, actor }: Sitter, id: Id): Answer {
  const name = nameOf(game, id);
  const use = holdsThings(game, id) ? `look in ${name}` : useOf(perceive(game, actor), id);
  const about = { id, noun: name, name: the(game, id) };
  return { type: 'answer', text: `There is no need to open ${about.name}.${trying(use)}`, about, isRefusal: true };
}
