// Respells text for clients that mangle anything but ASCII.

const NOT_ASCII = /\P{ASCII}/gu;
const UNSEEN = /[\p{Mark}\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}]/gu;

const LOOKALIKES: Readonly<Record<string, string>> = {
  "'": '‘’‚′',
  '"': '“”„«»',
  '-': '‐‒–−─━═',
  '--': '—―',
  '|': '│┃║',
  '+': '┌┐└┘├┤┬┴┼╭╮╯╰',
  '/': '╱⁄',
  '\\': '╲',
  '*': '•·★',
  '<': '←‹',
  '>': '→›',
  '^': '↑',
  v: '↓',
  x: '×╳',
  ss: 'ß',
  ae: 'æ',
  AE: 'Æ',
  oe: 'œ',
  OE: 'Œ',
  o: 'ø',
  O: 'Ø',
  l: 'ł',
  L: 'Ł',
  d: 'ðđ',
  D: 'ÐĐ',
  th: 'þ',
  Th: 'Þ',
  i: 'ı',
};

const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries(LOOKALIKES).flatMap(([ascii, characters]) => [...characters].map((character) => [character, ascii])),
);

export function isAscii(text: string): boolean {
  return Buffer.byteLength(text) === text.length;
}

/** Accents go, punctuation becomes its nearest match, and any other character becomes "?". */
export function toAscii(text: string): string {
  if (isAscii(text)) return text;
  return text
    .normalize('NFKD')
    .replace(UNSEEN, '')
    .replace(NOT_ASCII, (character) => SPELLINGS.get(character) ?? '?');
}
