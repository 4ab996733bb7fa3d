// What drafts and their files may be called. A file's name is only ever a name: nothing is written under it.
import { isHidden } from '../formats/files.ts';
import { plainLine } from '../world/text.ts';

const LONGEST_SLUG = 60;
/** A slug that is made from a title is shorter, to leave room for a number that makes it unique. */
const LONGEST_MADE_SLUG = 40;
const SLUG = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._-]*$/u;

export const SLUG_RULE = `A draft's name is up to ${LONGEST_SLUG} letters, digits, hyphens, dots and underscores, and starts with a letter or a digit.`;

/** Names that differ only in case are one name, as the id of a published world is in lower case. */
export const asSlug = (typed: string): string => typed.toLowerCase().normalize();

export const isSlug = (slug: string): boolean => slug.length <= LONGEST_SLUG && SLUG.test(slug);

/** A slug that reads like the title, in whatever script that is, and is none of those `taken`. */
export function freshSlug(title: string, taken: ReadonlySet<string>): string {
  const words = asSlug(title)
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['world'];
  const stem = words
    .join('-')
    .slice(0, LONGEST_MADE_SLUG)
    .replace(/-?\p{Surrogate}?$/u, '');
  let slug = stem;
  for (let number = 2; taken.has(slug); number++) slug = `${stem}-${number}`;
  return slug;
}

/** A relative path with `/` between its parts, so that a zip of it unpacks only into its own folder. */
export function tidyName(name: string): string {
  return plainLine(name)
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .normalize()
    .split(/[/\\]/)
    .map((part) => part.trim())
    .filter((part) => !/^(?:\.{0,2}|[a-z]:)$/i.test(part))
    .join('/');
}

/** Whether a file is left out of drafts: an editor's or a system's own, or one whose name cannot be an object's key. */
export const isClutter = (tidied: string): boolean =>
  ['', '__proto__'].includes(tidied) || tidied.split('/').some(isHidden);

/** What files that came together are called: the zip, the folder or the world's file, if that is plain. */
export function nameOfWhole(names: readonly string[]): string | undefined {
  const tidied = names.map(tidyName).filter((name) => !isClutter(name));
  const likely = tidied.filter((name) => /\/|\.(?:zip|map|json|scm|dat|sao)$/i.test(name));
  const stems = new Set((likely.length > 0 ? likely : tidied).map(stemOf));
  return stems.size === 1 ? [...stems][0] : undefined;
}

const stemOf = (name: string): string => name.replace(/\/.*|(?:\.rules)?\.[^./]*$/i, '');
