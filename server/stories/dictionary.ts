// Looks a word up in a story's dictionary, without running the story.

import { asBuffer, type Story } from './story-file.ts';

const ADDRESSES = { dictionary: 0x08, alphabets: 0x34 };
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const PUNCTUATION = ' \n0123456789.,!?_#\'"/\\-:()';
const FIRST_LETTER = 6;
/** This code shifts to the punctuation, and pads a short word. */
const SHIFT = 5;

/** For a word of ASCII in lower case. As in the story itself, only its first six or nine letters count. */
export function knowsWord({ bytes }: Story, word: string): boolean {
  const story = asBuffer(bytes);
  const wanted = encoded(story, word);
  const start = story.readUInt16BE(ADDRESSES.dictionary);
  const table = start + 1 + (story[start] ?? 0);
  if (table + 3 > story.length) return false;
  const [entryBytes, count] = [story.readUInt8(table), Math.abs(story.readInt16BE(table + 1))];
  const entries = story.subarray(table + 3, table + 3 + entryBytes * count);
  for (let at = entries.indexOf(wanted); at >= 0; at = entries.indexOf(wanted, at + 1))
    if (at % entryBytes === 0) return true;
  return false;
}

function encoded(story: Buffer, word: string): Buffer {
  const [version = 0] = story;
  const own = version >= 5 ? story.readUInt16BE(ADDRESSES.alphabets) : 0;
  const alphabets = own ? story.toString('latin1', own, own + 78) : LETTERS + LETTERS.toUpperCase() + PUNCTUATION;
  const codes = [...word].flatMap((character) => {
    const index = alphabets.indexOf(character);
    const ascii = character.charCodeAt(0);
    if (index < 0) return [SHIFT, FIRST_LETTER, (ascii >> 5) & 31, ascii & 31];
    return index < 26 ? index + FIRST_LETTER : [index < 52 ? SHIFT - 1 : SHIFT, (index % 26) + FIRST_LETTER];
  });

  // Three codes go in each pair of bytes, and the last pair is marked.
  const entry = Buffer.alloc(version === 3 ? 4 : 6);
  for (let at = 0; at < entry.length; at += 2) {
    const [first = SHIFT, second = SHIFT, third = SHIFT] = codes.splice(0, 3);
    entry.writeUInt16BE((at + 2 === entry.length ? 0x8000 : 0) | (first << 10) | (second << 5) | third, at);
  }
  return entry;
}
