// The notation of grammar lines, and how a command's words are matched against one.
//
// In `turn/switch on the? X`, a slash parts alternatives and a question mark makes a part optional. An underscore joins
// the words of one alternative, as in `from/out_of`. X and Y take a noun, TEXT any words, and NUMBER one number.
import { fold } from '../world/text.ts';
import type { Clause, GrammarLine } from './meaning.ts';

export interface Token {
  /** As it was typed, in lower case. */
  readonly text: string;
  /** As it is compared with the grammar's own words: folded, and without the punctuation that follows it. */
  readonly word: string;
}

const SLOTS = new Map<string, 'x' | 'y' | 'text'>([
  ['X', 'x'],
  ['Y', 'y'],
  ['TEXT', 'text'],
  ['NUMBER', 'text'],
]);
/** A name may hold a preposition, so each way of sharing the words among the slots is tried, up to this many. */
const MOST_MATCHES = 6;

/** For a command whose white space is already squeezed. */
export function tokenise(command: string): Token[] {
  return command
    .toLowerCase()
    .split(' ')
    .map((text) => ({ text, word: fold(text).replace(/([^,:!?])[,:!?]+$/, '$1') }));
}

export const textOf = (tokens: readonly Token[]): string => tokens.map(({ text }) => text).join(' ');

/** A line for each way of spelling the patterns. */
export function linesFor(
  patterns: readonly string[],
  bestRank: GrammarLine['bestRank'],
  read: GrammarLine['read'],
): GrammarLine[] {
  return patterns.flatMap((pattern) => spellingsOf(pattern).map((parts) => lineOf(parts, bestRank, read)));
}

export function lineOf(
  parts: readonly string[],
  bestRank: GrammarLine['bestRank'],
  read: GrammarLine['read'],
): GrammarLine {
  const firstSlot = parts.findIndex((part) => SLOTS.has(part));
  return { parts, words: parts.slice(0, firstSlot < 0 ? undefined : firstSlot).join(' '), bestRank, read };
}

function spellingsOf(pattern: string): string[][] {
  let spellings: string[][] = [[]];
  for (const part of pattern.split(' ')) {
    const isOptional = part.length > 1 && part.endsWith('?');
    const choices = (isOptional ? part.slice(0, -1) : part).split('/').map((words) => words.split('_'));
    if (isOptional) choices.push([]);
    spellings = spellings.flatMap((start) => choices.map((words) => [...start, ...words]));
  }
  return spellings;
}

/** Each way in which the words fit the line. Where two slots meet, the first takes as few words as it can. */
export function matchesOf(line: GrammarLine, tokens: readonly Token[]): Clause[] {
  const { parts } = line;
  const matches: Clause[] = [];
  function match(index: number, at: number, clause: Clause): void {
    const part = parts[index];
    if (part === undefined) return void (at === tokens.length && matches.push(clause));
    const slot = SLOTS.get(part);
    if (!slot) return void (tokens[at]?.word === part && match(index + 1, at + 1, clause));
    const next = parts[index + 1];
    const last = tokens.length - (parts.length - index - 1);
    for (let end = next === undefined ? Math.max(last, at + 1) : at + 1; end <= last; end++) {
      if (matches.length === MOST_MATCHES) return;
      if (next !== undefined && !SLOTS.has(next) && tokens[end]?.word !== next) continue;
      const typed = textOf(tokens.slice(at, end));
      if (part !== 'NUMBER' || /^\d+$/.test(typed)) match(index + 1, end, { ...clause, [slot]: typed });
    }
  }
  if (parts.length <= tokens.length) match(0, 0, { line, x: '', y: '', text: '' });
  return matches;
}

/** The command that a clause stands for, for the world's phrases to hear and for `again` to repeat. */
export function wordingOf(clause: Clause): string {
  const words = clause.line.parts.map((part) => {
    const slot = SLOTS.get(part);
    return slot ? clause[slot] : part;
  });
  return words.filter(Boolean).join(' ');
}
