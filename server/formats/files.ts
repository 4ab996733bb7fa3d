// The named files that worlds are read from, and what their names mean. Memory is one source of them, and disk.ts another.
import { dirname, extname, normalize, sep } from 'node:path';
import { plainLine } from '../world/text.ts';

/** Text needs no decoding. */
export type FileContent = Uint8Array | string;

/** A name may have folders in it, as in "horn/rooms.json". */
export type NamedFiles = Readonly<Record<string, FileContent>>;

export interface Files {
  /** Returns undefined if the path leads nowhere. */
  kindOf(path: string): 'file' | 'folder' | 'pipe' | undefined;
  /** The paths of the files directly in a folder, in order. Throws if it cannot be read. */
  filesIn(folder: string): string[];
  /** At least `mostBytes` of a file, or all of a shorter one. Throws if it cannot be read. */
  read(file: string, mostBytes: number): FileContent;
  /** A path to the folder that ends in its name, as "." does not. */
  named(folder: string): string;
}

/** The files at or below a path, among which worlds are looked for. */
export interface Survey {
  readonly root: string;
  readonly isFolder: boolean;
  /** `Files.named` of the root, or of the folder that it is in. */
  readonly home: string;
  /** With the rules file beside `home`, and whatever beside a lone file may belong to it. */
  readonly paths: readonly string[];
}

const RULES_SUFFIX = '.rules.json';

export const isRulesFile = (path: string): boolean => path.toLowerCase().endsWith(RULES_SUFFIX);

export const isJsonFile = (path: string): boolean => extname(path).toLowerCase() === '.json' && !isRulesFile(path);

/** Editors and operating systems keep their own files under such names. */
export const isHidden = (name: string): boolean => name.startsWith('.') || ['node_modules', '__MACOSX'].includes(name);

export const withoutExtension = (file: string): string => file.slice(0, file.length - extname(file).length);

/** Where a world's rules file may be, given its folder, or its file without the extension. The first one there is read. */
export const rulesFilesOf = (stem: string): string[] =>
  [RULES_SUFFIX, '.rules.JSON', '.Rules.json', '.RULES.JSON'].map((suffix) => stem + suffix);

/** The id of a world at this path below the maps folder, given without its extension. */
export function idOfPath(path: string): string {
  return plainLine(path).normalize().toLowerCase().replaceAll(sep, '-').replace(/\s/g, '-');
}

/** `name` is what the files are called as a whole, unless a rules file among them says. */
export function inMemory(named: NamedFiles, name: string): { files: Files; survey: Survey } {
  const contents = new Map(
    Object.entries(named)
      .map(([path, content]) => [normalize(path.replace(/^[/\\]+/, '').replaceAll('\\', '/')), content] as const)
      .filter(([path]) => !path.split(sep).some(isHidden)),
  );
  const paths = [...contents.keys()].sort();
  const home = paths.find((path) => isRulesFile(path) && dirname(path) === '.')?.slice(0, -RULES_SUFFIX.length) ?? name;
  const filesIn = (folder: string): string[] => paths.filter((path) => dirname(path) === folder);
  const files: Files = {
    kindOf: (path) => (contents.has(path) ? 'file' : filesIn(path).length > 0 ? 'folder' : undefined),
    filesIn,
    read: (file) => contents.get(file) ?? '',
    named: (folder) => (folder === '.' ? home : folder),
  };
  return { files, survey: { root: '.', isFolder: true, home, paths } };
}
