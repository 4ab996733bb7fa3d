// Cuts a line such as "get lamp, north. look" into commands, one at a time, as each may change what the next means.
import { perceive } from '../engine/perception.ts';
import { roomOf } from '../engine/players.ts';
import { rulebookOf } from '../engine/rulebook.ts';
import { exitsOf } from '../engine/surroundings.ts';
import { IN_SIGHT } from '../engine/verb.ts';
import { firstWord, fold } from '../world/text.ts';
import { thoseWith } from './nouns.ts';
import { parseCommand } from './parse.ts';
import { fitsWholeLine } from './phrases.ts';
import type { Reading, Speaker } from './reading.ts';
import { completions } from './verbs.ts';

const SEPARATOR = /(?:[,;.]|(?:\band )?\bthen\b)(?:[ ,;.]|\b(?:and )?then\b)*/gi;
// These bound the work of trying each way to cut a line.
const MOST_SEPARATORS_IN_A_COMMAND = 8;
const LONGEST_WITH_SEPARATORS = 300;

export interface Link {
  readonly command: string;
  readonly rest: string;
}

/** Takes the first command off a line whose white space is already squeezed. */
export function firstCommand(speaker: Speaker, line: string): Link {
  const whole = { command: line, rest: '' };
  if (line.search(SEPARATOR) < 0) return whole;
  const links: Link[] = [];
  for (const { index, 0: separator } of line.matchAll(SEPARATOR)) {
    // A decimal point separates nothing.
    if (separator === '.' && /^\d\.\d$/.test(line.slice(index - 1, index + 2))) continue;
    const link = { command: line.slice(0, index).trim(), rest: line.slice(index + separator.length) };
    // Only a number that means something by itself ends a command, as in "dial 2.north".
    if (isInOrdinal(line, link) && !isOneCommand(speaker, link.command)) continue;
    links.push(link);
    if (links.length > MOST_SEPARATORS_IN_A_COMMAND || startsAnother(speaker, line, link))
      return longestOf(speaker, links);
  }
  return longestOf(speaker, [...links, whole]);
}

/** Whether the cut is at the full stop of a noun such as "2.map". */
function isInOrdinal(line: string, { command }: Link): boolean {
  return /^ \d+\.\S$/.test(line.slice(command.lastIndexOf(' '), command.length + 2));
}

/** A separator may be part of a name ("Mr. Finch") or a list, so the longest stretch that is one command wins. */
function longestOf(speaker: Speaker, links: readonly Link[]): Link {
  return links.findLast(({ command }, index) => index === 0 || isOneCommand(speaker, command)) as Link;
}

/** Whether a verb follows the separator, and no name or phrase runs across it as "eat, drink and be merry" does. */
function startsAnother({ game, actor }: Speaker, line: string, link: Link): boolean {
  const { command, rest } = link;
  const [nextWord] = firstWord(fold(rest.slice(0, LONGEST_WITH_SEPARATORS)));
  const { verbsByFirstWord, punctuatedPhrases } = rulebookOf(game.world);
  if (isInOrdinal(line, link)) return false;
  if (!verbsByFirstWord.has(nextWord) && completions(game.world, nextWord).length !== 1) return false;
  const upToNextWord = fold(line.slice(0, line.length - rest.length + nextWord.length));
  const seam = upToNextWord.slice(fold(command).lastIndexOf(' ') + 1);
  const hasSeam = (name: string): boolean => name.includes(seam);
  return !(
    IN_SIGHT.scope(perceive(game, actor)).some((group) => thoseWith(game, group, hasSeam).length > 0) ||
    exitsOf(game, roomOf(game, actor)).some(({ name }) => hasSeam(fold(name))) ||
    punctuatedPhrases.some((words) => words.startsWith(upToNextWord))
  );
}

function isOneCommand(speaker: Speaker, command: string): boolean {
  if (!command || command.length > LONGEST_WITH_SEPARATORS) return false;
  const reading = parseCommand(speaker, command);
  if (!reading.expansion) return makesSense(speaker, reading);
  const { expansion, list } = reading;
  return expansion
    .slice(list?.found.length)
    .every((part) => part.startsWith(`${list?.words} `) && makesSense(speaker, parseCommand(speaker, part)));
}

/** Whether every word of a command was found to mean something here. */
export function makesSense(speaker: Speaker, { action, problem }: Reading): boolean {
  if (!action) return problem?.type === 'ambiguous' && problem.among !== 'verbs';
  if (fitsWholeLine(action.phrases)) return true;
  const { command } = action;
  if (command?.verb.takesWord === 'topic') return command.word === '';
  if (command?.verb.takesWord !== 'exit') return command !== undefined;
  const { game, actor } = speaker;
  return exitsOf(game, roomOf(game, actor)).some(({ name }) => name === command.word);
}
