// Keeps text from players and worlds as text, and compares names as people type them.

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these patterns exist to find control codes
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/g;
const CONTROL_STRING = /(?:\x1b[\]PX^_]|[\x90\x98\x9d-\x9f])[^\x07\x1b\x9c\x90\x98\x9d-\x9f\n]*(?:\x07|\x1b\\|\x9c)/g;
const SHORT_ESCAPE = /\x1b(?:O[A-Z]|[ -/]*[0-~])/g;
const CONTROL_CODE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: see above
const PRINTABLE_ASCII = /^[ -~]*$/;
const LOOSE_SPACING = /^ | $| {2}|[^\S ]/;
/** Matches a text that needs no folding: a single word of ASCII, with no capitals. */
const FOLDED_WORD = /^[!-@[-~]*$/;
const LATIN_ACCENT = /([a-z])[\u0300-\u036f]+/g;

/** Removes escape sequences, control codes and bidirectional overrides. Line breaks and tabs stay. */
export function plainText(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text;
  return text
    .replace(/\r\n|[\u2028\u2029]/g, '\n')
    .replace(CONTROL_SEQUENCE, '')
    .replace(CONTROL_STRING, '')
    .replace(SHORT_ESCAPE, '')
    .replace(CONTROL_CODE, '');
}

/** Like `plainText`, on one line. */
export function plainLine(text: string): string {
  return PRINTABLE_ASCII.test(text) ? text : plainText(text).replace(/[\n\t]+/g, ' ');
}

/** Trims, and makes each run of white space one space. */
export function squeeze(text: string): string {
  return LOOSE_SPACING.test(text) ? text.trim().replace(/\s+/g, ' ') : text;
}

/** The form in which names are compared: case, spacing, Latin accents and curly quotes do not count. */
export function fold(text: string): string {
  if (FOLDED_WORD.test(text)) return text;
  const lower = squeeze(text).toLowerCase();
  if (PRINTABLE_ASCII.test(lower)) return lower;
  return lower
    .normalize('NFD')
    .replace(LATIN_ACCENT, '$1')
    .normalize('NFC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"');
}

/** A text's words alone, folded and with one space between, so that punctuation cannot hide one. */
export function wordsOf(text: string): string {
  return (fold(text).match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join(' ');
}

/** Splits off the first word. Both parts come back trimmed. */
export function firstWord(line: string): [word: string, rest: string] {
  const text = line.trim();
  const gap = text.search(/\s/);
  return gap < 0 ? [text, ''] : [text.slice(0, gap), text.slice(gap).trimStart()];
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a", "a and b", "a, b and c". Past `most`, the rest are only counted. */
export function listOf(words: readonly string[], conjunction = 'and', most = Number.POSITIVE_INFINITY): string {
  const shown = words.length > most ? [...words.slice(0, most - 1), `${words.length - most + 1} others`] : words;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

/** "1 room", "2 rooms". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
