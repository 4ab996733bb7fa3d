// The little that the parser knows of English itself.

/** Words that name nothing. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set(
  `a an the and or but of in on at to from by with into onto under over behind up down out is are was were has have it its
  you your them him her this that there here all some no not as for s i me my we he she they his their do does did can
  what where when who why how which about any anyone anybody anything something been be am will would could should if so
  very just now then than too these those our us`.split(/\s+/),
);

/** The same for a noun and its plural. It need not be a word. */
export function stemOf(word: string): string {
  if (word.length < 3 || !'deys'.includes(word.slice(-1))) return word;
  return word
    .replace(/([^s])s$/, '$1')
    .replace(/(?:ie|y)$/, 'i')
    .replace(/ve$/, 'f')
    .replace(/(...)ed?$/, '$1');
}

/** What a word that ends in -ing may be made from: "open", "take" and "put" for "opening", "taking" and "putting". */
export function basesOf(gerund: string): string[] {
  const stem = gerund.slice(0, -'ing'.length);
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/y$/, 'ie')];
}

export function thirdPerson(verb: string): string {
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(?:[osxz]|[cs]h)$/.test(verb) ? `${verb}es` : `${verb}s`;
}
