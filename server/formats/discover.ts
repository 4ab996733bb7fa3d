// Sorts files into worlds, given what each one holds. It reads nothing itself.
import { basename, dirname, join, sep } from 'node:path';
import { appendTo } from '../world/collections.ts';
import { type Diagnostic, quote } from './diagnostic.ts';
import { idOfPath, isJsonFile, isRulesFile, rulesFilesOf, type Survey, withoutExtension } from './files.ts';
import { startOf } from './reading/source.ts';
import { diagnose } from './report.ts';

/** What a file that is met in a folder is good for. */
export type Role =
  | 'world'
  /** A whole events game. */
  | 'game'
  /** The rooms or the events of an events game, which make their folder a world. */
  | 'part'
  /** An events game's items, which are too like other data to prove anything alone. */
  | 'items'
  /** Named like a world, but it cannot be read as one. */
  | 'broken'
  | 'other';

export const isWorldByItself = (role: Role): boolean => role === 'world' || role === 'game' || role === 'broken';

export interface FoundWorld {
  readonly id: string;
  /** What to give `loadWorld`. */
  readonly path: string;
  /** All that it is read from, with its rules file if it has one. */
  readonly files: string[];
}

export interface Found {
  /** Of several worlds with one id, only the first. */
  readonly worlds: FoundWorld[];
  /** The worlds whose id was taken, each of which has an error in `diagnostics`. */
  readonly duplicates: FoundWorld[];
  /** The files that belong to no world. */
  readonly passedOver: string[];
  readonly diagnostics: Diagnostic[];
}

type RoleOf = (file: string) => Role;

/** The files whose roles `worldsAmong` asks for. */
export function filesToIdentify({ root, isFolder, paths }: Survey): string[] {
  return paths.filter((path) => !isRulesFile(path) && (isFolder || path === root));
}

export function worldsAmong(survey: Survey, roleOf: RoleOf): Found {
  const candidates = survey.isFolder ? worldsBelow(survey, roleOf) : [loneWorld(survey, roleOf)];
  const found: Found = { worlds: [], duplicates: [], passedOver: [], diagnostics: [] };
  const present = new Set(survey.paths);
  const claimed = new Set(rulesFilesOf(survey.home));
  const pathsById = new Map<string, string>();
  for (const { id, path, files, stem } of candidates) {
    const rulesFile = rulesFilesOf(stem).find((file) => present.has(file));
    const world = { id, path, files: rulesFile ? [...files, rulesFile] : files };
    for (const file of world.files) claimed.add(file);
    const first = pathsById.get(id);
    (first === undefined ? found.worlds : found.duplicates).push(world);
    if (first === undefined) pathsById.set(id, path);
    else {
      const message = `This world and ${first} would both have the id ${quote(id)}.`;
      found.diagnostics.push(diagnose('duplicate-world', startOf(path), message));
    }
  }
  for (const file of survey.isFolder ? survey.paths.filter((file) => !claimed.has(file)) : []) {
    if (!isRulesFile(file)) found.passedOver.push(file);
    else
      found.diagnostics.push(diagnose('stray-rules', startOf(file), 'No world beside this rules file has its name.'));
  }
  return found;
}

/** `stem` is what its rules file would be named after. */
type Candidate = FoundWorld & { readonly stem: string };

/** A file that was asked for by name is listed whatever it holds, so that loading it says what is wrong. */
function loneWorld({ root, home, paths }: Survey, roleOf: RoleOf): Candidate {
  const isPart = paths.includes(root) && !isRulesFile(root) && ['part', 'items'].includes(roleOf(root));
  const stem = isPart ? home : withoutExtension(root);
  const files = isPart ? paths.filter(isJsonFile) : [root];
  return { id: idOfPath(basename(stem)), path: isPart ? dirname(root) : root, files, stem };
}

function worldsBelow(survey: Survey, roleOf: RoleOf): Candidate[] {
  const top = dirname(join(survey.root, '_'));
  const prefixLength = top === '.' ? 0 : join(top, sep).length;
  const folders = new Map<string, { file: string; role: Role }[]>();
  for (const file of filesToIdentify(survey)) appendTo(folders, dirname(file), { file, role: roleOf(file) });

  return [...folders].flatMap(([folder, files]) => {
    const having = (...roles: Role[]): string[] =>
      files.flatMap(({ file, role }) => (roles.includes(role) ? file : []));
    // A whole game in one file is a world by itself, unless some of it is in the files beside it.
    const isGame = having('part').length > 0 || (having('game').length === 1 && having('items').length > 0);
    const parts = new Set(isGame ? having('part', 'items', 'game', 'broken').filter(isJsonFile) : []);
    const worlds = files
      .filter(({ file, role }) => isWorldByItself(role) && !parts.has(file))
      .map(({ file }) => {
        const stem = withoutExtension(file);
        return { id: idOfPath(stem.slice(prefixLength)), path: file, files: [file], stem };
      });
    if (parts.size === 0) return worlds;
    const game =
      folder === top
        ? { id: idOfPath(basename(survey.home)), path: survey.root, stem: survey.home }
        : { id: idOfPath(folder.slice(prefixLength)), path: folder, stem: folder };
    return [{ ...game, files: [...parts] }, ...worlds];
  });
}
