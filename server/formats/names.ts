// How worlds and their rules files are named on disk.
import { type Stats, statSync } from 'node:fs';
import { basename, extname, resolve, sep } from 'node:path';
import { plainLine } from '../world/text.ts';

const RULES_SUFFIX = '.rules.json';

export const isRulesFile = (path: string): boolean => path.toLowerCase().endsWith(RULES_SUFFIX);

export const isJsonFile = (path: string): boolean => extname(path).toLowerCase() === '.json' && !isRulesFile(path);

/** Editors and operating systems keep their own files under such names. */
export const isHidden = (name: string): boolean => name.startsWith('.') || ['node_modules', '__MACOSX'].includes(name);

/** Nothing, if the path leads nowhere that can be seen. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const withoutExtension = (file: string): string => file.slice(0, file.length - extname(file).length);

/** Where a world's rules file is, if it has one. */
export function rulesFileOf(path: string, isFolder: boolean): string {
  if (!isFolder) return withoutExtension(path) + RULES_SUFFIX;
  // "." and "game/" do not end in the folder's name.
  return (path.endsWith(basename(resolve(path))) ? path : resolve(path)) + RULES_SUFFIX;
}

/** The id of a world at this path below the maps folder, given without its extension. */
export function idOfPath(path: string): string {
  return plainLine(path).normalize().toLowerCase().replaceAll(sep, '-').replace(/\s/g, '-');
}
