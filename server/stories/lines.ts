// Decides whom a typed line is for: the story, or whoever runs it.

import type { Request } from '../parser/meaning.ts';
import { asChat, readRequest, SERVER_COMMANDS } from '../parser/requests.ts';
import { firstWord } from '../world/text.ts';
import { knowsWord } from './dictionary.ts';
import type { Story } from './story-file.ts';
import type { Position } from './turn.ts';

/** A story's own versions of these would need files, or would act behind the party's back. */
const ALWAYS_KEPT = new Set(['save', 'restore', 'undo', 'restart', 'quit', 'transcript', 'register', 'password']);
const KEPT_IF_UNKNOWN = new Set([...SERVER_COMMANDS, 'drive', 'accept', 'map']);
const ABBREVIATIONS = new Map(Object.entries({ x: 'examine', l: 'look', i: 'inventory', z: 'wait', g: 'again' }));

/** The command for whoever runs the story, if the line is one. */
export function requestIn(story: Story, line: string): Request | undefined {
  // One character is a key, or the answer to a story's question.
  if (line.length <= 1) return undefined;
  const request = readRequest(line);
  if (line.startsWith('/') || asChat(line)) return request;
  const word = firstWord(line)[0].toLowerCase();
  return ALWAYS_KEPT.has(word) || (KEPT_IF_UNKNOWN.has(request.name) && !knowsWord(story, word)) ? request : undefined;
}

/** A line as the story is given it: with a phone's curly quotes made straight, and an abbreviation that it lacks spelt out. */
export function asInput(story: Story, { awaited }: Position, typed: string): string {
  const line = typed.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const [word, rest] = firstWord(line.toLowerCase());
  const long = awaited === 'line' ? ABBREVIATIONS.get(word) : undefined;
  return long && !knowsWord(story, word) && knowsWord(story, long) ? `${long} ${rest}`.trim() : line;
}
