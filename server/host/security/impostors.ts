// Keeps worlds and players from passing for the server, or for another player. A terminal may break a line anywhere,
// so it is not enough to guard the start of a line: the openings of a notice and of chat can stand nowhere else.
import anyAscii from 'any-ascii';
import lookalikes from 'unhomoglyph/data.json' with { type: 'json' };
import type { News, Reply } from '../../protocol/messages.ts';
import { remembering } from '../../world/collections.ts';

export const SERVER_MARK = '[Server]';
const NOT_THE_PLAYER = ' (not the player)';
const LONGEST_NAME = 20;
const MOST_REMEMBERED = 32_768;

/** The names of those who could be talking to a reader: from nearby, or by `tell` from anywhere. */
export type Speakers = (reach: 'nearby' | 'anywhere') => readonly string[];

const MARK = /\[[ \t(]*(server)[ \t)]*\]/gi;
const SPEECH = /\b[ \t]+(?:says|shouts|whispers(?: to you)?|(tells) +you) ?(?:[,:]|(?=["']))/gi;
const LAST_WORD = /[a-z\d]*$/i;
const EMOTE = /\*[ \t]+([a-z\d]+)\b(?! \(not the player\))/gi;
/** A quick test, which clears nearly every text. */
const SUSPECT = /server|says|shouts|whispers|tells|\*/i;

const SUSPECT_OR_NOT_ASCII = new RegExp(`${SUSPECT.source}|[^\\0-\\x7f]`, 'i');
/** Characters that draw as a gap, with whatever draws as nothing after them. */
const PADDING = /(?:[\p{Zs}\u2800\u115f\u1160\u3164\uffa0][\p{Default_Ignorable_Code_Point}\p{Mark}]*){2,}/gu;

/** How a character can read in ASCII, by its code point. */
type AsciiSpelling = (code: number) => string;

const LOOKALIKES: Readonly<Record<string, string>> = lookalikes;
const asTransliterated = readingBy(anyAscii);
/** Cyrillic "ѕ" is sent to an old terminal as "dz", and looks like "s" on any other. */
const asItLooks = readingBy((character) => anyAscii(LOOKALIKES[character] ?? character));

/** Puts `text` in the place of a stretch of the text as it was read. */
interface Replacement {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A forged mark gets round brackets, and a forged speaker is labelled. Any other message is returned as it is. */
export function withoutImpostors<Message extends Reply | News>(message: Message, speakers: Speakers): Message {
  const { text, kind, chat, prompt } = message;
  const mark = kind === 'notice' && text.startsWith(SERVER_MARK) ? SERVER_MARK : '';
  const rest = mark ? text.slice(mark.length) : text;
  const safeRest = defused(
    kind === 'chat' && !isAscii(rest) ? rest.replace(PADDING, ' ') : rest,
    speakers,
    chat?.speaker,
  );
  // Blocks repeat the text, so a message that had to be changed goes without them.
  const safe = safeRest === rest ? message : { ...message, text: mark + safeRest, blocks: undefined };
  // A story's prompt has its status line in it.
  const safePrompt = prompt && defused(prompt, speakers);
  return safePrompt === prompt ? safe : { ...safe, prompt: safePrompt };
}

const isAscii = (text: string): boolean => Buffer.byteLength(text) === text.length;

function defused(text: string, speakers: Speakers, trueSpeaker?: string): string {
  if (!SUSPECT_OR_NOT_ASCII.test(text)) return text;
  const isPlain = isAscii(text);
  let safe = text;
  for (const reading of isPlain ? [asTransliterated] : [asTransliterated, asItLooks]) {
    const read = readAs(safe, reading);
    if (!SUSPECT.test(read)) continue;
    safe = edited(safe, reading, [...forgedMarks(read), ...forgedSpeakers(read, reading, speakers, trueSpeaker)]);
  }
  return safe;
}

function readAs(text: string, reading: AsciiSpelling): string {
  let read = '';
  let from = 0;
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) < 0x80) continue;
    const code = text.codePointAt(at) ?? 0;
    read += text.slice(from, at) + reading(code);
    if (code > 0xffff) at++;
    from = at + 1;
  }
  return read + text.slice(from);
}

function forgedMarks(read: string): Replacement[] {
  return [...read.matchAll(MARK)].map(({ 0: mark, 1: word, index }) => ({
    start: index,
    end: index + mark.length,
    text: `(${word})`,
  }));
}

function forgedSpeakers(read: string, reading: AsciiSpelling, speakers: Speakers, trueSpeaker = ''): Replacement[] {
  // A name in another script may read as several words, of which only the first or the last stands beside the verb.
  const endsOf = (name: string): string[] =>
    readAs(name, reading)
      .split(/[^a-z\d]+/i)
      .flatMap((word) => (word ? [word, word.slice(-LONGEST_NAME)] : []));
  const own = endsOf(trueSpeaker);
  const known: Partial<Record<'nearby' | 'anywhere', Map<string, string>>> = {};
  const playerCalled = (word: string, reach: 'nearby' | 'anywhere'): string | undefined => {
    known[reach] ??= new Map(
      speakers(reach)
        .flatMap(endsOf)
        .map((name) => [name.toLowerCase(), name]),
    );
    return known[reach].get(word.toLowerCase());
  };
  const ends: number[] = [];
  for (const { 1: tells, index } of read.matchAll(SPEECH)) {
    const word = LAST_WORD.exec(read.slice(Math.max(0, index - LONGEST_NAME), index))?.[0] ?? '';
    if (own.includes(word)) continue;
    // A row can begin in the middle of a word, so its end counts too, where that is a name letter for letter.
    for (let cut = 0; cut < word.length; cut++) {
      const name = playerCalled(word.slice(cut), tells ? 'anywhere' : 'nearby');
      if (name === undefined || (cut > 0 && !word.endsWith(name))) continue;
      ends.push(index);
      break;
    }
  }
  for (const { 0: opening, 1: word = '', index } of read.matchAll(EMOTE)) {
    if (!own.includes(word) && playerCalled(word, 'nearby')) ends.push(index + opening.length);
  }
  return [...new Set(ends)].map((end) => ({ start: end, end, text: NOT_THE_PLAYER }));
}

/** Walks the text and its reading in step, so that all but the edits stays as it was written. */
function edited(text: string, reading: AsciiSpelling, edits: Replacement[]): string {
  let result = '';
  let at = 0;
  let readAt = 0;
  const advanceTo = (offset: number): string => {
    const from = at;
    while (readAt < offset) {
      const code = text.codePointAt(at) ?? 0;
      readAt += code < 0x80 ? 1 : reading(code).length;
      at += code > 0xffff ? 2 : 1;
    }
    return text.slice(from, at);
  };
  for (const edit of edits.sort((one, other) => one.start - other.start)) {
    result += advanceTo(edit.start) + edit.text;
    advanceTo(edit.end);
  }
  return result + text.slice(at);
}

function readingBy(spell: (character: string) => string): AsciiSpelling {
  return remembering(MOST_REMEMBERED, (code) => spell(String.fromCodePoint(code)));
}
