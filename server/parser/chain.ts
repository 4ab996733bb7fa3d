// Cuts a line such as "get lamp, north. look" into commands, one at a time, as each may change what the next means.
import { roomOf } from '../engine/players.ts';
import { exitsOf } from '../engine/surroundings.ts';
import { firstWord } from '../world/text.ts';
import { parseCommand } from './parse.ts';
import { fitsWholeLine } from './phrases.ts';
import type { Reading, Speaker } from './reading.ts';

const SEPARATOR = /(?:,|(?<!\d)\.|\.(?!\d)|(?:\band )?\bthen\b)(?:[ ,.]|\b(?:and )?then\b)*/gi;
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
    links.push({ command: line.slice(0, index).trim(), rest: line.slice(index + separator.length) });
    if (links.length > MOST_SEPARATORS_IN_A_COMMAND) break;
  }
  const [shortest = whole, ...longer] = links.length > MOST_SEPARATORS_IN_A_COMMAND ? links : [...links, whole];
  // A separator may be part of a name ("Mr. Finch") or a list, so the longest stretch that is one command wins.
  return longer.findLast(({ command }) => isOneCommand(speaker, command)) ?? shortest;
}

function isOneCommand(speaker: Speaker, command: string): boolean {
  if (!command || command.length > LONGEST_WITH_SEPARATORS) return false;
  const reading = parseCommand(speaker, command);
  if (!reading.expansion) return makesSense(speaker, reading);
  const verb = firstWord(command.toLowerCase())[0];
  return reading.expansion.every(
    (part) => firstWord(part)[0] === verb && makesSense(speaker, parseCommand(speaker, part)),
  );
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
