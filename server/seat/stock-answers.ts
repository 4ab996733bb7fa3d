// Answers that change nothing: the stock verbs, and nouns that are not things that a verb can take.
import { NOTHING_HAPPENS } from '../engine/action.ts';
import type { Event } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { nameOf, The, the } from '../engine/naming.ts';
import { type Perception, perceive } from '../engine/perception.ts';
import { isAsleep } from '../engine/players.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { rehearse } from '../engine/step.ts';
import { holdsThings } from '../engine/surroundings.ts';
import { examine } from '../engine/verbs/examine.ts';
import { COSTS } from '../engine/work.ts';
import { directionOf } from '../parser/directions.ts';
import { isInsideAWord, spelledOut } from '../parser/nouns.ts';
import { isWorldsOwn, parseCommand } from '../parser/parse.ts';
import { isPerson, isPronoun } from '../parser/pronouns.ts';
import type { Problem } from '../parser/reading.ts';
import { trying, useOf, waysOut } from '../voice/pointers.ts';
import { A_WAY, looksWritten, mentionOf, sceneryRefusal, sensed, viewToward } from '../voice/scenery.ts';
import { otherVerb, STOCK_WORDS, type StockVerb } from '../voice/stock.ts';
import { likelySlipFor } from '../world/spelling.ts';
import { firstWord } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import type { Sitter } from './memory.ts';
import { anyTarget, findTarget, firstTarget, leadOf, nounsIn, type Target } from './targets.ts';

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

const MOST_WORDS_IN_A_VERB = 4;
const LONGEST_SHORT_WORD = 4;

/** Nothing, if the line does not begin with a stock verb. */
export function stockAnswer(sitter: Sitter, line: string): Answer | Reworded | Problem | undefined {
  const clause = stockClause(line);
  return clause && answerTo(sitter, line, clause);
}

/** For a verb that has no row of its own. */
export function answerToOtherVerb(sitter: Sitter, line: string): Answer | undefined {
  const [words, rest] = firstWord(line);
  const verb = otherVerb(words);
  const reply = verb && answerTo(sitter, line, { words, rest, verb, synonyms: [] });
  return reply?.type === 'answer' ? reply : undefined;
}

function answerTo(sitter: Sitter, line: string, clause: StockClause): Answer | Reworded | Problem | undefined {
  const { words, rest, verb, synonyms } = clause;
  const [noun, second] = nounsIn(rest);
  const about = verb.thing ? firstTarget(sitter, rest) : undefined;
  const better = verb.isAside ? undefined : worldsWording(sitter, synonyms, rest, about);
  if (better) return better;
  if (noun && verb.thing && !about && !verb.isLoose) return { type: 'not-here', noun: spelledOut(sitter, noun) };

  const { game, actor } = sitter;
  if (about?.id && game.isPlayer(about.id) && isAsleep(game, about.id))
    return { type: 'answer', text: asleep(game, about.id), about, isRefusal: true };
  if (words === 'open' && about) return answerToOpening(sitter, about);
  const impression = verb.sense && sensed(perceive(game, actor), verb.sense, noun);
  if (impression) return { type: 'answer', text: impression, about };
  const forPerson = about?.id && about.id !== actor && isPerson(game, about.id) ? verb.person : undefined;
  const wording = about ? (forPerson ?? verb.thing) : verb.alone;
  // A lone "lever" is the thing, where there is one.
  if (!wording && findTarget(sitter, line)?.id) return undefined;
  if (!wording) return { type: 'missing', before: line, question: `What do you want to ${line}?` };
  const other = second ? findTarget(sitter, second) : undefined;
  // "set the clock to six" is not about the sixpence.
  const isGuess = second && other?.id && isInsideAWord(game, other.id, second);
  const text = filledIn(wording, words, rest, about, isGuess ? undefined : other);
  const named = verb.pointsTo === 'give' ? other : (about ?? anyTarget(sitter, rest));
  const pointer = pointerFor(perceive(game, actor), verb, about, named?.id);
  return { type: 'answer', text: text + pointer, about, isRefusal: !verb.isDone, isAside: verb.isAside };
}

/** Where the wording repeats the verb, it repeats the rest too, as in "trying to tie the rope to the post". */
function filledIn(wording: string, words: string, rest: string, about?: Target, other?: Target): string {
  const name = about?.name ?? '';
  const [first = '', second = ''] = nounsIn(rest);
  const link = rest.slice(rest.indexOf(first) + first.length, rest.lastIndexOf(second));
  const tail = other && other.noun !== about?.noun ? link + other.name : '';
  const deed = [words, leadOf(rest), name + tail].filter(Boolean).join(' ');
  return wording.replace(/\$verb \$it|\$verb|\$it/g, (mark) =>
    mark === '$it' ? name : mark === '$verb' ? words : deed,
  );
}

interface StockClause {
  readonly words: string;
  readonly rest: string;
  readonly verb: StockVerb;
  readonly synonyms: readonly string[];
}

function stockClause(line: string): StockClause | undefined {
  const typed = line.replace(/^l /, 'look ').split(' ');
  // "turn the lamp on" is "turn on the lamp", but "get the lamp up" is not getting up.
  const isSplit = typed.length > 2 && typed[0] !== 'get' && STOCK_WORDS.has(`${typed[0]} ${typed.at(-1)}`);
  if (isSplit) typed.splice(1, 0, typed.pop() ?? '');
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
  rest: string,
  about: Target | undefined,
): Answer | Reworded | undefined {
  const { game, actor } = sitter;
  if (game.world.rules.length === 0) return undefined;
  const nouns = about ? [rest, about.noun] : [rest];
  for (const line of new Set(nouns.flatMap((noun) => synonyms.map((words) => `${words} ${noun}`.trim())))) {
    const action = isWorldsOwn(sitter, line) ? parseCommand(sitter, line).action : undefined;
    const { result = 'unhandled', changes = [], events = [] } = action ? rehearse(game, actor, action) : {};
    if (result === 'unhandled' || events.some(saysNothingHappens)) continue;
    // A reply is given at once, but what would change the game is left for the player to type.
    if (changes.length === 0 && events.every(({ type }) => type === 'told')) return { type: 'reworded', line };
    return { type: 'answer', text: `Not in those words.${trying(line)}`, about, isRefusal: true };
  }
  return undefined;
}

/** For "put key in lock", where the world has "use key on lock". */
export function answerToFitting(sitter: Sitter, thing: Id, into: Id): Answer | Reworded | undefined {
  const { game } = sitter;
  if (holdsThings(game, into)) return undefined;
  return worldsWording(sitter, ['use'], `${nameOf(game, thing)} on ${nameOf(game, into)}`, undefined);
}

export const saysNothingHappens = (event: Event): boolean => event.type === 'told' && event.text === NOTHING_HAPPENS;

/** `named` is whom or what the line is addressed to. */
function pointerFor(seen: Perception, { pointsTo }: StockVerb, about: Target | undefined, named?: Id): string {
  const thing = about?.id;
  const { game, player, characters } = seen;
  const listener = named && (isPerson(game, named) || useOf(seen, named)?.startsWith('talk')) ? named : characters[0];
  const someone = listener && nameOf(game, listener);
  const talking = someone && !game.isPlayer(listener) ? `talk to ${someone}` : undefined;
  const use = thing && useOf(seen, thing);
  switch (pointsTo) {
    case 'examine':
      return trying(thing && `examine ${nameOf(game, thing)}`);
    case 'exits':
      return thing && (game.kind(thing) === 'door' || game.get(thing, 'hints')) ? trying(use) : waysOut(seen);
    case 'trade':
      return trying(rulebookOf(game.world).verbsByFirstWord.has('trade') ? 'trade THING' : talking);
    case 'talk':
      return trying(talking);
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
export function answerAbout(sitter: Sitter, verb: string, phrase: string): Answer | Reworded | Problem | undefined {
  const { game, actor } = sitter;
  const seen = perceive(game, actor);
  const isLooking = verb === examine.name || verb === 'read';
  const view = isLooking ? viewToward(seen, phrase.replace(/^to(?:wards?)? (?:the )?/, '')) : undefined;
  if (view) return { type: 'answer', text: view };
  const about = (isLooking ? anyTarget : firstTarget)(sitter, phrase);
  if (!about) return answerAboutNothing(sitter, isLooking, phrase);
  const { id, noun, name, mention } = about;
  if (id !== undefined) {
    if (isLooking) return { type: 'reworded', line: `${verb} ${noun}` };
    const text = refusalFor(seen, verb, id);
    return text ? { type: 'answer', text, about, isRefusal: true } : undefined;
  }
  const better = worldsWording(sitter, [verb === 'talk' || verb === 'ask' ? 'talk to' : verb], noun, about);
  if (better?.type === 'answer') return better;
  if (!isLooking) return { type: 'answer', text: sceneryRefusal(seen, verb, name), about, isRefusal: true };
  const text = mention ? `${mention} You make out no more than that.` : `You see nothing special about ${name}.`;
  return { type: 'answer', text, about };
}

function answerAboutNothing(
  sitter: Sitter,
  isLooking: boolean,
  phrase: string,
): Answer | Reworded | Problem | undefined {
  if (isPronoun(phrase))
    return { type: 'answer', text: `I am not sure what you mean by "${phrase}".`, isRefusal: true, isAside: true };
  const [noun] = nounsIn(phrase);
  if (!noun) return isLooking ? { type: 'reworded', line: 'look' } : undefined;
  const recalled =
    isLooking && mentionOf(perceive(sitter.game, sitter.actor), noun, [sitter.memory.introduction ?? '']);
  if (recalled) return { type: 'answer', text: `You know only what you were told: ${recalled}` };
  const meant = thingMistyped(sitter, noun);
  if (meant)
    return { type: 'answer', text: `You see no ${noun}. Did you mean "${meant}"?`, isRefusal: true, isAside: true };
  return noun === phrase ? undefined : { type: 'not-here', noun: spelledOut(sitter, noun) };
}

function thingMistyped({ game, actor }: Sitter, noun: string): string | undefined {
  const { withinReach } = perceive(game, actor);
  game.work.spend(COSTS.naming * withinReach.length);
  const words = withinReach.flatMap((thing) => game.entity(thing)?.labels[0]?.split(' ') ?? []);
  // A short word is too often a slip away from another that was meant, as "cart" is from "card".
  return noun.length > LONGEST_SHORT_WORD ? likelySlipFor(noun, words) : undefined;
}

const asleep = (game: Game, player: Id): string =>
  `${The(game, player)} is asleep until they come back to the game. You can get what they hold.`;

function refusalFor({ game, player }: Perception, verb: string, id: Id): string | undefined {
  if (verb === 'get' && game.place(id) === player) return `You have ${the(game, id)} already.`;
  if (verb === 'get' && !game.isPlayer(id) && !game.get(id, 'portable')) return `You can't take ${the(game, id)}.`;
  if (id === player) return verb === 'talk' ? 'You have heard it all before.' : 'You cannot do that to yourself.';
  if (!game.isPlayer(id)) return undefined;
  if (isAsleep(game, id)) return asleep(game, id);
  return `${The(game, id)} is another player. To talk, type say and your words.`;
}

/** For "go" with a place that no exit is named for. A mere direction is refused in the usual words. */
export function answerToGoing({ game, actor }: Sitter, place: string): Answer | undefined {
  if (directionOf(place)) return undefined;
  return { type: 'answer', text: `You will have to say which way.${waysOut(perceive(game, actor))}`, isRefusal: true };
}

/** For "open", with something that has no lock and does not open. */
export function answerToOpening({ game, actor }: Sitter, about: Target): Answer {
  const seen = perceive(game, actor);
  const { id, noun, name } = about;
  const refusal = (text: string): Answer => ({ type: 'answer', text, about, isRefusal: true });
  const look = id && (holdsThings(game, id) ? 'look in' : looksWritten(seen, id) && 'read');
  if (look) return refusal(`There is no need to open ${name}.${trying(`${look} ${noun}`)}`);
  const use = id && !A_WAY.test(name) ? (useOf(seen, id) ?? `examine ${noun}`) : undefined;
  return refusal(sceneryRefusal(seen, 'open', name) + trying(use));
}
