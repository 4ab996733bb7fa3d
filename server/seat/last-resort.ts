// What to make of a line once the world and the built-in verbs have had their chance.
import { type Action, rulesAbout } from '../engine/action.ts';
import { nameOf, the } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import { hasSeen, roomOf } from '../engine/players.ts';
import { rehearse } from '../engine/step.ts';
import { exitsOf } from '../engine/surroundings.ts';
import { go } from '../engine/verbs/go.ts';
import { unlock } from '../engine/verbs/unlock.ts';
import { matchExactly, matchWholeWords } from '../parser/nouns.ts';
import { parseCommand } from '../parser/parse.ts';
import { isPerson } from '../parser/pronouns.ts';
import type { Problem, Reading } from '../parser/reading.ts';
import { isAccepted } from '../parser/released.ts';
import { inUsualWords, withoutPadding } from '../parser/synonyms.ts';
import { clausesOf, completions, offeredWords } from '../parser/verbs.ts';
import { exitImplied, exitSignposted, roomsCalled } from '../parser/ways.ts';
import { trying, useOf } from '../voice/pointers.ts';
import { emoteOf, gesture, readSocial } from '../voice/socials.ts';
import { likelySlipFor } from '../world/spelling.ts';
import { firstWord } from '../world/text.ts';
import type { Exit, Id } from '../world/world.ts';
import type { Sitter } from './memory.ts';
import {
  type Answer,
  answerAbout,
  answerToGoing,
  answerToOpening,
  findTarget,
  findTargetAmong,
  type Reworded,
  stockAnswer,
} from './stock-answers.ts';

export type Intent =
  | Answer
  | { readonly type: 'problem'; readonly problem: Problem }
  | Reworded
  /** A command for whoever runs the game. */
  | { readonly type: 'outer'; readonly line: string }
  | { readonly type: 'undo' | 'back' | 'brief' | 'verbose' }
  | { readonly type: 'exit'; readonly exit: Exit }
  | { readonly type: 'travel'; readonly rooms: readonly Id[] };

const SEAT_COMMANDS: ReadonlyMap<string, 'undo' | 'back' | 'brief' | 'verbose'> = new Map([
  ['undo', 'undo'],
  ['back', 'back'],
  ['go back', 'back'],
  ['return', 'back'],
  ['brief', 'brief'],
  ['superbrief', 'brief'],
  ['verbose', 'verbose'],
]);
/** The published formats say exactly how these refuse a noun that is not a thing. */
const EXACT_VERBS: readonly string[] = ['get', 'drop', 'attack'];
const ALONG = /^(?:enter|visit|follow|(?:go|walk) (?:up|down|along|through|into|in)) (.+)$/;
/** No line that a person would type for a stock answer is longer. */
const LONGEST_LINE = 200;

/** No published format has a world of a later version, so there a refusal may be put more helpfully. */
const keepsItsWording = ({ game }: Sitter): boolean => game.world.version === 1;

/** What to say in place of "Nothing happens.", where a world's verb has no rule at all about this thing. */
export function standInFor(sitter: Sitter, line: string, { command }: Action): string | undefined {
  if (keepsItsWording(sitter) || !command || command.verb.effect || line.length > LONGEST_LINE) return undefined;
  const hasRules = rulesAbout(sitter.game, sitter.actor, command.verb.name, command).length > 0;
  return hasRules ? undefined : stockAnswerOnly(sitter, line)?.text;
}

/** Whether a command is understood, but only so that it can be refused, and no rule has anything to say to it. */
export function isDeadEnd({ game, actor }: Sitter, line: string, action: Action): boolean {
  const { verb, x = '', word } = action.command ?? {};
  const isNoWay = verb === go && !exitsOf(game, roomOf(game, actor)).some(({ name }) => name === word);
  const hasNoLock = verb === unlock && line.startsWith('open ') && !game.get(x, 'locked') && !game.get(x, 'key');
  if ((!isNoWay && !hasNoLock) || action.phrases.length > 0) return false;
  const { fired, events } = rehearse(game, actor, action);
  return fired.length === 0 && (hasNoLock ? events.length === 1 : events[0]?.type === 'no-exit');
}

/** `line` is in lower case. Nothing means that the reading stands. */
export function lastResort(
  sitter: Sitter,
  line: string,
  { action, problem }: Reading,
  isReworded: boolean,
): Intent | undefined {
  if (line.length > LONGEST_LINE || problem?.type === 'ambiguous' || problem?.type === 'missing') return undefined;
  const bare = line.replace(/(?<=\p{L})[!?]+$/u, '');
  const type = SEAT_COMMANDS.get(bare);
  if (type) return { type };
  if (action?.command?.verb === unlock) return answerToOpening(sitter, action.command.x);
  const way = wayMeant(sitter, bare) ?? wayMeant(sitter, withoutPadding(bare));
  if (way) return way;
  const keepsWording = keepsItsWording(sitter);
  if (action?.command && !/^go to (?:sleep|bed)$/.test(bare))
    return keepsWording || action.command.verb !== go ? undefined : answerToGoing(sitter, action.command.word);

  const reworded = problem?.type === 'no-effect' ? usualWording(sitter, bare) : plainWording(sitter, bare);
  const isExact = keepsWording && !isReworded && EXACT_VERBS.includes(verbOf(sitter, bare) ?? '');
  if (reworded && (!isExact || isAccepted(parseCommand(sitter, reworded)))) return { type: 'reworded', line: reworded };
  // One of the world's phrases that has nothing to say just now gets the answer that its format gives.
  const social = socialMeant(sitter, bare);
  if (problem?.type === 'no-effect') {
    if (social?.type === 'outer') return social;
    return keepsWording ? undefined : stockAnswerOnly(sitter, bare);
  }
  const stock = social ? undefined : stockAnswer(sitter, bare);
  if (stock) return stock.type === 'answer' || stock.type === 'reworded' ? stock : { type: 'problem', problem: stock };
  if (social) return social;
  if (problem?.type === 'not-here' && !isExact) return answerAbout(sitter, verbOf(sitter, bare) ?? '', problem.noun);
  if (problem?.type !== 'unknown' || problem.suggestion) return undefined;
  return bare === line ? unknownWord(sitter, line) : { type: 'reworded', line: bare };
}

/** For a line that the world understood, so that it must not be asked about or denied. */
function stockAnswerOnly(sitter: Sitter, line: string): Answer | undefined {
  const stock = stockAnswer(sitter, line);
  return stock?.type === 'answer' ? stock : undefined;
}

function plainWording(sitter: Sitter, line: string): string | undefined {
  const plain = withoutPadding(line);
  if (plain === line) return usualWording(sitter, line);
  return parseCommand(sitter, plain).action ? plain : (usualWording(sitter, plain) ?? plain);
}

function usualWording(sitter: Sitter, line: string): string | undefined {
  return (
    lightingMeant(sitter, line) ??
    askingMeant(sitter, line) ??
    leavingMeant(sitter, line) ??
    inUsualWords(line) ??
    addressingMeant(sitter, line)
  );
}

/** "show her the notebook" and "ask Esme her name" put the person first, with no word between. */
function addressingMeant(sitter: Sitter, line: string): string | undefined {
  const [verb = '', ...words] = line.split(' ');
  if (!['ask', 'show', 'hand', 'pass', 'feed'].includes(verb) || words.includes('to') || words.includes('about'))
    return undefined;
  const { characters } = perceive(sitter.game, sitter.actor);
  const isSomebody = (count: number): boolean =>
    matchWholeWords(sitter, [characters], words.slice(0, count).join(' ')).ids.length > 0;
  const count = [3, 2, 1].find(isSomebody);
  if (!count || count >= words.length) return undefined;
  const [person, rest] = [words.slice(0, count).join(' '), words.slice(count).join(' ')];
  return verb === 'ask' ? `ask ${person} about ${rest}` : `${verb === 'show' ? verb : 'give'} ${rest} to ${person}`;
}

/** "ask about the sun" is for the only character here, or the one last dealt with. */
function askingMeant({ game, actor, mentions }: Sitter, line: string): string | undefined {
  const [, topic] = /^(?:ask|talk|enquire|inquire) (?:about|for) (.+)$/.exec(line) ?? [];
  if (!topic) return undefined;
  const { characters } = perceive(game, actor);
  const listener = characters.find((id) => characters.length === 1 || id === mentions?.person);
  return listener && `ask ${nameOf(game, listener)} about ${topic}`;
}

/** "leave the lamp" drops it, and "leave the cottage" goes out of it. */
function leavingMeant(sitter: Sitter, line: string): string | undefined {
  const { game, actor } = sitter;
  const [, noun] = /^leave (.+)$/.exec(line) ?? [];
  if (!noun) return undefined;
  if (roomsCalled(sitter, noun).includes(roomOf(game, actor))) return 'exit';
  return game.place(findTarget(sitter, noun)?.id ?? '') === actor ? `drop ${noun}` : undefined;
}

function wayMeant(sitter: Sitter, line: string): Intent | undefined {
  const exit = exitImplied(sitter, line);
  if (exit) return { type: 'exit', exit };
  const [, name] = /^(?:(?:go|walk|run|head|travel|return)(?: back)? (?:to|towards?)|goto) (.+)$/.exec(line) ?? [];
  const rooms = name ? roomsCalled(sitter, name) : [];
  if (rooms.length === 0) return signpostFollowed(sitter, name ?? ALONG.exec(line)?.[1]);
  const names = [...new Set(rooms.map((room) => nameOf(sitter.game, room)))];
  if (names.length < 2) return { type: 'travel', rooms };
  const choices = names.map((name) => ({ name, line: `go to ${name}` }));
  return { type: 'problem', problem: { type: 'ambiguous', among: 'rooms', lead: 'go to', choices } };
}

function signpostFollowed(sitter: Sitter, place: string | undefined): Intent | undefined {
  const exit = place ? exitSignposted(sitter, place) : undefined;
  if (!exit) return undefined;
  return hasSeen(sitter.game, sitter.actor, exit.to) ? { type: 'travel', rooms: [exit.to] } : { type: 'exit', exit };
}

/** "turn on the lantern" lights it, if it is that kind of thing. */
function lightingMeant(sitter: Sitter, line: string): string | undefined {
  const [, before, noun, after] = /^(?:turn|switch)(?: (on|off))? (.+?)(?: (on|off))?$/.exec(line) ?? [];
  const id = noun && (before ?? after) ? findTarget(sitter, noun)?.id : undefined;
  if (!id || !sitter.game.get(id, 'lightable')) return undefined;
  return `${(before ?? after) === 'on' ? 'light' : 'extinguish'} ${noun}`;
}

function socialMeant(sitter: Sitter, line: string): Intent | undefined {
  const { game, actor, outerWords } = sitter;
  const social = readSocial(line);
  if (!social) return undefined;
  const about = social.target ? findTargetAmong(sitter, social.target) : undefined;
  // "wave wand" is no greeting.
  if (line === `wave ${social.target}` && about && !(about.id && isPerson(game, about.id))) return undefined;
  if (social.target && !about) return { type: 'problem', problem: { type: 'not-here', noun: social.target } };
  const doing = gesture(social.word, about && about.id !== actor ? about.name : '');
  if (!doing) {
    const question = `Whom do you want to ${social.word}?`;
    return { type: 'problem', problem: { type: 'missing', before: social.word, question } };
  }
  if (outerWords.includes('emote')) return { type: 'outer', line: emoteOf(doing) };
  const use = about?.id && isPerson(game, about.id) ? useOf(perceive(game, actor), about.id) : undefined;
  return { type: 'answer', text: `You ${doing}.${trying(use)}`, about, isAside: true };
}

function verbOf({ game: { world } }: Sitter, line: string): string | undefined {
  const lines = [line, ...completions(world, line).map((completion) => completion.line)];
  return lines.flatMap((each) => clausesOf(world, each))[0]?.verb.name;
}

function unknownWord(sitter: Sitter, line: string): Intent {
  const { game, actor, outerWords } = sitter;
  const seen = perceive(game, actor);
  const exits = seen.exits.map(({ name }) => name.toLowerCase());
  const known = [...offeredWords(game.world), ...exits, ...outerWords, ...SEAT_COMMANDS.keys()];
  const [word, rest] = firstWord(line);
  const suggestion = likelySlipFor(word, known);
  if (suggestion) return { type: 'problem', problem: { type: 'unknown', suggestion } };
  const [thing] = matchExactly(game, [seen.withinReach], line);
  if (thing === undefined) {
    const target = findTargetAmong(sitter, rest);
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
