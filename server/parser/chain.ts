// Cuts a line such as "get lamp, north. look" into commands, one at a time, as each may change what the next means.

import type { PhraseMatch } from '../engine/action.ts';
import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { exitsOf } from '../engine/surroundings.ts';
import { IN_SIGHT } from '../engine/verb.ts';
import { firstWord, fold, squeeze } from '../world/text.ts';
import { directionOf, exitNamed } from './directions.ts';
import { linesStartingWith } from './grammar.ts';
import { interpret, interpretClause } from './interpret.ts';
import type { Meaning, ParseContext } from './meaning.ts';
import { thoseWith } from './nouns.ts';
import { isPadding } from './padding.ts';
import { mayHoldPassword } from './passwords.ts';
import { textOf, tokenise } from './patterns.ts';
import { isAwaited, matchPhrases } from './phrases.ts';
import { asChat, CHAT_COMMANDS, readRequest } from './requests.ts';
import { resolve } from './resolver.ts';
import { hasOwnSpelling, respelt } from './spellings.ts';
import { canListen, saidTo } from './talk.ts';
import { abbreviableVerbs } from './verbs.ts';

const SEPARATOR = /(?:[,;.]|\b(?:and\s+then|then|and)\b)(?:[\s,;.]|\b(?:and|then)\b)*/gi;
// These bound the work of trying each way to cut a line.
const MOST_SEPARATORS_IN_A_COMMAND = 8;
const LONGEST_WITH_SEPARATORS = 300;

interface Cut {
  /** With its white space squeezed. */
  readonly command: string;
  /** As it was typed. */
  readonly rest: string;
}

export interface Link extends Cut {
  /** Absent where there is nothing to play, as when the line begins with a separator. */
  readonly meaning: Meaning | undefined;
}

/** Takes the first command off a line. The order here, and then `RANK`, is the whole order of meanings. */
export function firstCommand(context: ParseContext, typed: string, opensTheLine = true): Link {
  const line = asChat(typed) ?? typed;
  const whole = (meaning: Meaning): Link => ({ command: squeeze(line), rest: '', meaning });
  if (line[0] === '/') return whole(readRequest(line));
  const isChat = CHAT_COMMANDS.has(firstWord(line)[0].toLowerCase()) || IS_ORDER.test(line);
  const address = isChat ? undefined : addressIn(context, line);
  if (address) return whole(address);
  const { command, rest } =
    isChat || line.search(SEPARATOR) < 0 ? { command: squeeze(line), rest: '' } : cut(context, line);
  if (mayHoldPassword(context, command) || isRunOnPassword(context, command, rest)) return whole(readRequest(line));
  const meaning = command ? interpret(context, command) : undefined;
  // A remark beside a command, as in "take the rope, we may need it", asks for no answer of its own.
  if (meaning && isRemark(meaning) && !command.includes('?') && (rest ? startsACommand(context, rest) : !opensTheLine))
    return { command, rest, meaning: undefined };
  // Unknown words before a comma may be the name of somebody unseen, and what follows an order to them.
  if (opensTheLine && rest && meaning && isNoCommand(meaning) && line.slice(0, -rest.length).trimEnd().endsWith(','))
    return whole(meaning);
  if (meaning?.type !== 'request' || !meaning.isVerbatim || !meaning.argument) return { command, rest, meaning };
  // The argument takes the rest of the line, with its case, its spacing and its commas.
  return whole({ ...meaning, argument: firstWord(line)[1] });
}

const isRemark = (meaning: Meaning): boolean =>
  meaning.type === 'remark'
    ? meaning.remark.type === 'question' && !meaning.remark.x
    : meaning.type === 'request' && meaning.alone?.type === 'gesture' && /^thanks?\b/.test(meaning.argument);

const isNoCommand = (meaning: Meaning): boolean =>
  meaning.type === 'problem'
    ? meaning.problem.type === 'unknown' && !meaning.problem.suggestion
    : meaning.type === 'remark' && meaning.remark.type === 'bare-noun';

/** A password may begin with the name of something here, as "lamp, then oil" does. What follows is then no command. */
function isRunOnPassword(context: ParseContext, command: string, rest: string): boolean {
  if (!rest || isPadding(rest) || firstWord(command)[0].toLowerCase() !== 'register') return false;
  const { meaning } = firstCommand(context, rest);
  if (meaning?.type !== 'action') return !['list', 'undo', 'back', 'travel'].includes(meaning?.type ?? '');
  return !meaning.action.command && meaning.action.phrases.every(({ phrase }) => phrase.open);
}

/** Whatever follows somebody's name and a comma is said to them, and so is a remark that ends in a comma and their name. */
export function addressIn(context: ParseContext, line: string): Meaning | undefined {
  if (!line.includes(',') || matchPhrases(context, line).some(({ phrase }) => !phrase.open)) return undefined;
  const [first, last] = [line.indexOf(','), line.lastIndexOf(',')];
  const remark = line.slice(0, last);
  // "examine the lamp, miller" is a list, and an open phrase gets all of its words.
  const isSpoken = (): boolean =>
    matchPhrases(context, line).length === 0 && (IS_TALK.test(remark) || !isOneCommand(context, squeeze(line)));
  const leading = addressedTo(context, line.slice(0, first), line.slice(first + 1));
  // "Good evening, Professor, I came at once" has the name in the middle.
  const [opening = '', name = '', ...others] = line.split(',');
  const middle =
    !leading &&
    others.length > 0 &&
    IS_TALK.test(opening) &&
    addressedTo(context, name, `${opening},${others.join(',')}`);
  if (middle) return middle;
  const trailing = leading ? undefined : addressedTo(context, line.slice(last + 1).replace(/[.!?]+$/, ''), remark);
  return leading ?? (trailing && isSpoken() ? trailing : undefined);
}

/** "ask the miller to wait and then go north" is all one order. */
const IS_ORDER = /^(?:ask|order|command|beg)\s(?:(?!about)[^,;.]){1,40}?\sto\s/i;
const HAILING = /^(?:hey|hi|hello|oi|please|ok|okay) | please$/g;

/** How a question, a greeting or a piece of news begins, as against an order. */
const IS_TALK =
  /^(?:please )?(?:wh\w+|how|is|are|was|were|do|does|did|can|could|may|have you|has|you|hello|hi|hey|good\w*|bye|farewell|sorry|thanks?|i|it|we|he|she|they|my|the|that|there|this|(?:tell|show|give) (?:me|us)|say|talk|explain)\b/i;

function addressedTo(context: ParseContext, typed: string, said: string): Meaning | undefined {
  const [name, words] = [squeeze(typed).toLowerCase().replace(HAILING, ''), squeeze(said).toLowerCase()];
  const listener = name && words && !directionOf(name) ? resolve(context, name) : undefined;
  if (!listener || listener.id === context.actor) return undefined;
  if (!canListen(context, listener, name) && (listener.id || IS_TALK.test(name) || startsACommand(context, name)))
    return undefined;
  if (context.game.isPlayer(listener.id ?? '')) {
    const argument = `${listener.noun}, ${said.trim()}`;
    return { type: 'request', name: listener.type === 'here' ? 'say' : 'tell', argument };
  }
  return saidTo(
    context,
    listener,
    words,
    !IS_TALK.test(words) && startsACommand(context, words.replace(/^please /, '')),
  );
}

function cut(context: ParseContext, line: string): Cut {
  // A rule may be waiting for words that look like a chain, as in "dial n, e, w".
  const isWaitedFor = ({ phrase, rest = '' }: PhraseMatch): boolean => phrase.open && isAwaited(context, phrase, rest);
  if (line.length < LONGEST_WITH_SEPARATORS && matchPhrases(context, line).some(isWaitedFor))
    return { command: squeeze(line), rest: '' };
  const cuts: Cut[] = [];
  for (const { index, 0: separator } of line.matchAll(SEPARATOR)) {
    // A decimal point separates nothing.
    if (separator === '.' && /^\d\.\d$/.test(line.slice(index - 1, index + 2))) continue;
    const link = { command: squeeze(line.slice(0, index)), rest: line.slice(index + separator.length) };
    // Only a number that means something by itself ends a command, as in "dial 2.north".
    const isInOrdinal = separator === '.' && /\s\d+$/.test(link.command) && link.rest !== '';
    if (isInOrdinal && !isOneCommand(context, link.command)) continue;
    const isAnd = /^and\s*$/i.test(separator);
    const isVerb = !isAnd && rulebookOf(context.game.world).verbsByFirstWord.has(firstWord(link.rest)[0].toLowerCase());
    const isBeforeVerb =
      !isInOrdinal && startsAnother(context, line, link) && (isVerb || !isNamedHere(context, link.rest));
    if (isAnd && (!isBeforeVerb || /(?:^|\s)(?:go|try|come)$/i.test(link.command))) continue;
    cuts.push(link);
    // A closing full stop is part of the command only where a name needs it.
    if (!link.rest && isOneCommand(context, link.command)) return link;
    if (isBeforeVerb || cuts.length > MOST_SEPARATORS_IN_A_COMMAND) return longestOf(context, cuts);
  }
  return longestOf(context, [...cuts, { command: squeeze(line), rest: '' }]);
}

/** A separator may be part of a name ("Mr. Finch") or a list, so the longest stretch that is one command wins. */
function longestOf(context: ParseContext, cuts: readonly Cut[]): Cut {
  return cuts.findLast(({ command }, index) => index === 0 || isOneCommand(context, command)) as Cut;
}

function startsACommand(context: ParseContext, text: string): boolean {
  const { game, actor } = context;
  const typed = fold(/^[^,;.!?]*/.exec(text.slice(0, LONGEST_WITH_SEPARATORS))?.[0] ?? '');
  const start = `${hasOwnSpelling(game.world) ? textOf(respelt(context, tokenise(typed))) : typed} `;
  const [word] = firstWord(start);
  if (directionOf(word) || abbreviableVerbs(word).length === 1) return true;
  if (linesStartingWith(context, word).some(({ words }) => words !== '' && start.startsWith(`${words} `))) return true;
  return exitNamed(exitsOf(game, roomOf(game, actor)), word) !== undefined;
}

/** Whether a verb follows the separator, and no name or phrase runs across it as "eat, drink and be merry" does. */
function startsAnother(context: ParseContext, line: string, { command, rest }: Cut): boolean {
  const { game, actor } = context;
  // A topic may be any words, but a number after one picks from the choices that it leads to.
  if (game.world.menus.size > 0 && /^ask /i.test(command) && /^\d+\s*(?:$|[,;.])/.test(rest)) return true;
  if (!startsACommand(context, rest) || isPadding(command) || isPadding(rest)) return false;
  const [nextWord] = firstWord(rest.slice(0, LONGEST_WITH_SEPARATORS));
  const upToNextWord = fold(line.slice(0, line.length - rest.length + nextWord.length));
  const seam = upToNextWord.slice(fold(command).lastIndexOf(' ') + 1);
  const hasSeam = (name: string): boolean => name.includes(seam);
  const { punctuatedPhrases } = rulebookOf(game.world);
  game.work.spend(punctuatedPhrases.length);
  return !(
    isAnyLabel(context, hasSeam) ||
    exitsOf(game, roomOf(game, actor)).some(({ name }) => hasSeam(fold(name))) ||
    punctuatedPhrases.some((words) => words.startsWith(upToNextWord))
  );
}

/** "get lamp and map" is a list, where there is a map. */
function isNamedHere(context: ParseContext, rest: string): boolean {
  const noun = fold(rest.split(SEPARATOR, 1)[0] ?? '');
  return isAnyLabel(context, (label) => ` ${label} `.includes(` ${noun} `));
}

function isAnyLabel({ game, actor }: ParseContext, test: (label: string) => boolean): boolean {
  return IN_SIGHT.scope(perceive(game, actor)).some((group) => thoseWith(game, group, test).length > 0);
}

function isOneCommand(context: ParseContext, command: string): boolean {
  if (!command || command.length > LONGEST_WITH_SEPARATORS) return false;
  const meaning = interpret(context, command);
  if (meaning.type !== 'list') return isUnderstood(context, meaning);
  return meaning.nouns.every((x) => isUnderstood(context, interpretClause(context, { ...meaning.clause, x })));
}

/** Whether every word of a command was found to mean something here. */
export function isUnderstood({ game, actor }: ParseContext, meaning: Meaning): boolean {
  if (meaning.type === 'problem') return meaning.problem.type === 'ambiguous' && meaning.problem.among !== 'verbs';
  if (meaning.type === 'remark') return ['absent', 'order', 'question'].includes(meaning.remark.type);
  if (meaning.type !== 'action') return meaning.type !== 'request';
  const { command, phrases } = meaning.action;
  if (phrases.length > 0 || !command?.verb.takesWord) return true;
  return exitsOf(game, roomOf(game, actor)).some(({ name }) => name === command.word);
}
