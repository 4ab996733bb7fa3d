// What to make of a line once the world and the built-in verbs have had their chance.
import { type Action, type Command, rulesAbout } from '../engine/action.ts';
import { nameOf, the } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { rehearse } from '../engine/step.ts';
import { exitsOf } from '../engine/surroundings.ts';
import { examine } from '../engine/verbs/examine.ts';
import { get } from '../engine/verbs/get.ts';
import { go } from '../engine/verbs/go.ts';
import { close, open } from '../engine/verbs/open.ts';
import { put } from '../engine/verbs/put.ts';
import { read } from '../engine/verbs/read.ts';
import { unlock } from '../engine/verbs/unlock.ts';
import { remove } from '../engine/verbs/wear.ts';
import { isInsideAWord, matchExactly } from '../parser/nouns.ts';
import type { Clause } from '../parser/objects.ts';
import { parseCommand } from '../parser/parse.ts';
import { isPerson } from '../parser/pronouns.ts';
import type { Problem, Reading } from '../parser/reading.ts';
import { isAccepted, keepsItsWording } from '../parser/released.ts';
import { withoutPadding } from '../parser/synonyms.ts';
import { clausesOf, completions, offeredWords } from '../parser/verbs.ts';
import { trying, useOf } from '../voice/pointers.ts';
import { looksWritten, sceneryRefusal } from '../voice/scenery.ts';
import { emoteOf, gesture, readSocial } from '../voice/socials.ts';
import { STOCK_WORDS } from '../voice/stock.ts';
import { likelySlipFor } from '../world/spelling.ts';
import { firstWord } from '../world/text.ts';
import type { Rule } from '../world/world.ts';
import type { Sitter } from './memory.ts';
import { plainWording, usualWording } from './rewording.ts';
import {
  type Answer,
  answerAbout,
  answerToFitting,
  answerToGoing,
  answerToOpening,
  answerToOtherVerb,
  type Reworded,
  stockAnswer,
} from './stock-answers.ts';
import { anyTarget, findTarget, firstTarget } from './targets.ts';
import { climbingMeant, type Way, wayMeant } from './way-meant.ts';

export type Intent =
  | Answer
  | { readonly type: 'problem'; readonly problem: Problem }
  | Reworded
  /** A command for whoever runs the game. */
  | { readonly type: 'outer'; readonly line: string }
  | { readonly type: 'undo' | 'back' | 'brief' | 'verbose' }
  | Way;

const SEAT_COMMANDS: ReadonlyMap<string, 'undo' | 'back' | 'brief' | 'verbose'> = new Map([
  ['undo', 'undo'],
  ['back', 'back'],
  ['go back', 'back'],
  ['return', 'back'],
  ['retrace', 'back'],
  ['retrace steps', 'back'],
  ['retrace my steps', 'back'],
  ['brief', 'brief'],
  ['superbrief', 'brief'],
  ['verbose', 'verbose'],
]);
/** The commands of the published formats, which say exactly how these refuse a noun that is not a thing. */
const PUBLISHED = /^(?:get?|take|pickup|dro?p?|attack) /;
/** No line that a person would type for a stock answer is longer. */
const LONGEST_LINE = 200;

/** The published formats ask whether "g" is go or get. */
export const meansAgain = (sitter: Sitter, line: string): boolean =>
  line === 'again' || (line === 'g' && !keepsItsWording(sitter));

/** Whether a line begins with a word that is answered in any world. */
export function hasLastResort(line: string): boolean {
  return SEAT_COMMANDS.has(line) || STOCK_WORDS.has(firstWord(line)[0]) || readSocial(line) !== undefined;
}

/** What to say in place of "Nothing happens.", if no rule answers a world's verb. */
export function standInFor(sitter: Sitter, line: string, { command, phrases }: Action): string | undefined {
  if (!command || command.verb.effect || line.length > LONGEST_LINE) return undefined;
  return keepsItsWording(sitter) && phrases.length > 0 ? undefined : stockAnswerOnly(sitter, line)?.text;
}

/** Whether a command is understood, but only so that it can miss the point, and no rule has anything to say to it. */
export function isDeadEnd(sitter: Sitter, line: string, action: Action): boolean {
  const { game, actor } = sitter;
  if (!action.command || action.phrases.length > 0 || !missesThePoint(sitter, line, action.command)) return false;
  if (action.command.verb !== go && isWatched(sitter, action.command)) return false;
  const { fired, events } = rehearse(game, actor, action);
  return fired.length === 0 && (action.command.verb === go ? events[0]?.type === 'no-exit' : events.length === 1);
}

/** Whether a rule could have its own refusal for a command, or could tell it from an answer given in its place. */
function isWatched({ game, actor }: Sitter, command: Command): boolean {
  const rulesOn = (trigger: string): Rule[] => rulesAbout(game, actor, trigger, command);
  if (rulesOn('before').length + rulesOn('every turn').length > 0) return true;
  return rulesOn(command.verb.name).some(({ refusal }) => refusal !== undefined);
}

function missesThePoint(sitter: Sitter, line: string, { verb, x, y, word }: Command): boolean {
  const { game, actor } = sitter;
  switch (verb) {
    case go:
      return !exitsOf(game, roomOf(game, actor)).some(({ name }) => name === word);
    case unlock:
      return line.startsWith('open ') && !game.get(x, 'locked') && !game.get(x, 'key');
    case open:
      return !game.get(x, 'locked') && !game.get(x, 'key') && !game.get(x, 'openable');
    case close:
      return !game.get(x, 'openable');
    case get:
      return !keepsItsWording(sitter) && Boolean(game.get(x, 'scenery')) && !game.get(x, 'portable');
    case put:
      return answerToFitting(sitter, x, y) !== undefined;
    case remove:
      return line.startsWith('remove ') && !game.get(x, 'wearable') && !game.get(x, 'worn');
    case read:
      return !game.get(x, 'writing') && looksWritten(perceive(game, actor), x);
    case examine: {
      // In version 1 any part of a name has always meant the thing.
      const noun = keepsItsWording(sitter) ? '' : nounOf(sitter, line);
      return noun !== '' && isInsideAWord(game, x, noun) && Boolean(findTarget(sitter, noun)?.mention);
    }
    default:
      return !verb.effect && climbingMeant(sitter, line) !== undefined;
  }
}

function answerToDeadEnd(sitter: Sitter, line: string, { verb, x, y }: Command): Intent | undefined {
  const { game, actor } = sitter;
  const noun = nounOf(sitter, line);
  const exit = verb.effect ? undefined : climbingMeant(sitter, line);
  if (exit) return { type: 'exit', exit };
  if (verb === put) return answerToFitting(sitter, x, y);
  if (verb === read && !keepsItsWording(sitter)) return { type: 'reworded', line: `examine ${noun}` };
  if (verb === examine) return intentOf(answerAbout(sitter, verb.name, noun));
  if (verb === remove || verb === close) return stockAnswerOnly(sitter, line);
  const typed = firstTarget(sitter, noun);
  const about = typed?.id === x ? typed : { id: x, noun: nameOf(game, x), name: the(game, x) };
  if (verb === open || verb === unlock) return answerToOpening(sitter, about);
  const text =
    verb === read
      ? `You would learn no more of ${about.name} by reading than by looking.${trying(`examine ${about.noun}`)}`
      : sceneryRefusal(perceive(game, actor), verb.name, about.name);
  return { type: 'answer', text, about, isRefusal: true };
}

/** `line` is in lower case. Nothing means that the reading stands. */
export function lastResort(
  sitter: Sitter,
  line: string,
  { action, problem }: Reading,
  isReworded: boolean,
): Intent | undefined {
  if (line.length > LONGEST_LINE || problem?.type === 'ambiguous') return undefined;
  if (problem?.type === 'missing') return keepsItsWording(sitter) ? undefined : doneAlone(sitter, line);
  const bare = line.replace(/(\p{L})[!?]+$/u, '$1');
  const type = SEAT_COMMANDS.get(bare);
  if (type) return { type };
  if (action?.command?.x) return answerToDeadEnd(sitter, bare, action.command);
  const way = wayMeant(sitter, bare) ?? wayMeant(sitter, withoutPadding(bare));
  if (way) return way;
  const keepsWording = keepsItsWording(sitter);
  if (action?.command && !/^go (?:back )?to (?:sleep|bed)$/.test(bare))
    return keepsWording || action.command.verb !== go ? undefined : answerToGoing(sitter, action.command.word);

  const reworded = problem?.type === 'no-effect' ? usualWording(sitter, bare) : plainWording(sitter, bare);
  const isExact = keepsWording && !isReworded && PUBLISHED.test(bare);
  if (reworded && (!isExact || isAccepted(parseCommand(sitter, reworded)))) return { type: 'reworded', line: reworded };
  // One of the world's phrases that has nothing to say just now gets the answer that its format gives.
  const social = socialMeant(sitter, bare);
  if (problem?.type === 'no-effect') {
    if (social?.type === 'outer') return social;
    return keepsWording ? undefined : stockAnswerOnly(sitter, bare);
  }
  const stock = social ? undefined : stockAnswer(sitter, bare);
  // "get up" and "get off the train" are other commands, but a bare "get out" is refused as the format says.
  const isOtherCommand = stock?.type === 'answer' && (!stock.isRefusal || bare.split(' ').length > 2);
  if (stock && (!isExact || isOtherCommand)) return intentOf(stock);
  if (social) return social;
  if (problem?.type === 'not-here' && !isExact)
    return intentOf(answerAbout(sitter, clauseOf(sitter, bare)?.verb.name ?? '', problem.noun));
  if (problem?.type !== 'unknown' || problem.suggestion) return undefined;
  return bare === line ? unknownWord(sitter, line) : { type: 'reworded', line: bare };
}

function intentOf(reply: Answer | Reworded | Problem | undefined): Intent | undefined {
  return !reply || reply.type === 'answer' || reply.type === 'reworded' ? reply : { type: 'problem', problem: reply };
}

/** For a line that the world understood, so that it must not be asked about or denied. */
function stockAnswerOnly(sitter: Sitter, line: string): Answer | undefined {
  const stock = stockAnswer(sitter, line);
  return stock?.type === 'answer' ? stock : undefined;
}

/** "smell" needs no noun, even in a world that has "smell X". */
function doneAlone(sitter: Sitter, line: string): Answer | undefined {
  const answer = stockAnswerOnly(sitter, line);
  return answer?.isRefusal || answer?.isAside || answer?.about ? undefined : answer;
}

function socialMeant(sitter: Sitter, line: string): Intent | undefined {
  const { game, actor, outerWords } = sitter;
  const social = readSocial(line);
  if (!social) return undefined;
  const about = social.target ? anyTarget(sitter, social.target) : undefined;
  // "wave wand" and "point gun at door" are not gestures.
  const isWielding = ['wave', 'point'].some((word) => line === `${word} ${social.target}`);
  if (isWielding && about && !(about.id && isPerson(game, about.id))) return undefined;
  if (social.target && !about) return { type: 'problem', problem: { type: 'not-here', noun: social.target } };
  const doing = gesture(social.word, about && about.id !== actor ? about.name : '');
  if (!doing) {
    const question = `Whom do you want to ${social.word}?`;
    return { type: 'problem', problem: { type: 'missing', before: social.word, question } };
  }
  if (outerWords.has('emote')) return { type: 'outer', line: emoteOf(doing) };
  const use = about?.id && isPerson(game, about.id) ? useOf(perceive(game, actor), about.id) : undefined;
  return { type: 'answer', text: `You ${doing}.${trying(use)}`, about, isAside: true };
}

function clauseOf({ game: { world } }: Sitter, line: string): Clause | undefined {
  const lines = [line, ...completions(world, line).map((completion) => completion.line)];
  return lines.flatMap((each) => clausesOf(world, each))[0];
}

const nounOf = (sitter: Sitter, line: string): string => clauseOf(sitter, line)?.rest ?? '';

function unknownWord(sitter: Sitter, line: string): Intent {
  const { game, actor, outerWords } = sitter;
  const seen = perceive(game, actor);
  const exits = seen.exits.map(({ name }) => name.toLowerCase());
  const known = [...offeredWords(game.world), ...exits, ...outerWords, ...SEAT_COMMANDS.keys()];
  const [word, rest] = firstWord(line);
  const [thing] = matchExactly(game, [seen.withinReach], line);
  const attempt = thing === undefined ? answerToOtherVerb(sitter, line) : undefined;
  if (attempt?.about) return attempt;
  const suggestion = likelySlipFor(word, known);
  if (suggestion) return { type: 'problem', problem: { type: 'unknown', suggestion } };
  if (thing === undefined) {
    if (attempt && (rest || !keepsItsWording(sitter))) return attempt;
    const target = anyTarget(sitter, rest);
    const command =
      target?.id === actor ? undefined : target && ((target.id && useOf(seen, target.id)) || `examine ${target.noun}`);
    return { type: 'problem', problem: { type: 'unknown', instead: command ? { of: word, command } : undefined } };
  }
  const about = { id: thing, noun: nameOf(game, thing), name: the(game, thing) };
  const use = useOf(seen, thing) ?? `examine ${about.noun}`;
  return {
    type: 'answer',
    text: `What do you want to do with ${about.name}?${trying(use)}`,
    about,
    isRefusal: true,
    isAside: true,
  };
}
