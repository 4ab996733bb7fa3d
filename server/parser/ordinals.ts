// Picking one of several by its position: "second crate", "2.crate", "the last one".

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const POSITIONS: ReadonlyMap<string, number> = new Map([
  ...ORDINALS.map((word, index) => [word, index] as const),
  ['former', 0],
  ['other', 1],
  ['last', -1],
  ['latter', -1],
]);

/** The index that a word such as "second", "2nd" or "2" stands for, as `Array.at` takes it. */
export function indexFor(word: string): number | undefined {
  const digits = /^([1-9]\d{0,5})(?:st|nd|rd|th)?$/.exec(word)?.[1];
  return digits ? Number(digits) - 1 : POSITIONS.get(word);
}

/** A bare number must follow the name or have a full stop, as "2 coins" is not the second coin. */
export function splitOrdinal(noun: string): { readonly index: number; readonly name: string } | undefined {
  const before = /^(\d+(?=\.)|\d+[a-z]{2}(?= )|[a-z]+(?= )).(.+)$/.exec(noun);
  const after = /^(.+) (\d+)$/.exec(noun);
  for (const [word = '', name] of [before?.slice(1) ?? [], after?.slice(1).reverse() ?? []]) {
    const index = indexFor(word);
    if (name && index !== undefined) return { index, name };
  }
  return undefined;
}

/** What to type for one of several things with this name, counting from 1 among those that the verb could take. */
export function nthName(position: number, name: string): string {
  const isTeen = Math.floor(position / 10) % 10 === 1;
  return `${position}${(!isTeen && ['th', 'st', 'nd', 'rd'][position % 10]) || 'th'} ${name}`;
}
