// Finds the worlds in a file, a folder or a tree of folders.
import { readdirSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { appendTo } from '../world/collections.ts';
import { type Diagnostic, quote } from './diagnostic.ts';
import { idOfPath, isHidden, isJsonFile, isRulesFile, rulesFileOf, statOf, withoutExtension } from './names.ts';
import { cannotRead } from './reading/file.ts';
import { startOf } from './reading/source.ts';
import { diagnose } from './report.ts';
import { type Role, roleOf } from './role.ts';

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
  /** The others, each of which has an error in `diagnostics`. */
  readonly duplicates: FoundWorld[];
  readonly diagnostics: Diagnostic[];
}

/** What earlier searches learnt of each file. Start with an empty map, and pass it each time. */
export type DiscoveryCache = Map<string, { readonly stamp: string; readonly role: Role }>;

/** The id of a file or a folder that is named by itself. */
export function worldId(path: string): string {
  const name = basename(resolve(path));
  return idOfPath(statOf(path)?.isDirectory() ? name : withoutExtension(name));
}

export function findWorlds(root: string, cache: DiscoveryCache = new Map()): Found {
  const search = new Search(root, cache);
  const stats = statOf(root);
  if (stats?.isDirectory()) search.visit(root);
  else search.visitLoneFile(root, stats);
  return search.finish();
}

class Search {
  readonly #root: string;
  readonly #cache: DiscoveryCache;
  readonly #worldsById = new Map<string, FoundWorld[]>();
  readonly #diagnostics: Diagnostic[] = [];
  readonly #foldersSeen = new Set<string>();
  readonly #filesSeen = new Set<string>();
  readonly #rulesFiles: string[] = [];

  constructor(root: string, cache: DiscoveryCache) {
    this.#root = root;
    this.#cache = cache;
  }

  /** A file that was asked for by name is listed whatever it holds, so that loading it says what is wrong. */
  visitLoneFile(file: string, stats: Stats | undefined): void {
    const isPart = stats?.isFile() && ['part', 'items'].includes(this.#roleOf(file, stats));
    const folder = dirname(file);
    const parts = isPart ? this.#list(folder).map(({ path }) => path) : [];
    if (isPart) this.#add(worldId(folder), folder, parts.filter(isJsonFile), true);
    else this.#add(worldId(file), file, [file], false);
  }

  visit(folder: string): void {
    const entries = this.#list(folder);
    const roles = new Map<string, Role>();
    for (const { path, stats } of entries) {
      if (isRulesFile(path)) this.#rulesFiles.push(path);
      else if (stats.isFile()) roles.set(path, this.#roleOf(path, stats));
    }
    const having = (...wanted: Role[]): string[] =>
      [...roles].filter(([, role]) => wanted.includes(role)).map(([path]) => path);

    // A whole game in one file is a world by itself, unless some of it is in the files beside it.
    const isGame = having('part').length > 0 || (having('game').length === 1 && having('items').length > 0);
    const parts = isGame ? having('part', 'items', 'game', 'broken').filter(isJsonFile) : [];
    if (parts.length > 0) this.#add(this.#idOf(folder) || worldId(folder), folder, parts, true);
    for (const file of having('world', 'game', 'broken')) {
      if (!parts.includes(file)) this.#add(this.#idOf(withoutExtension(file)), file, [file], false);
    }
    for (const { path, stats } of entries) if (stats.isDirectory()) this.visit(path);
  }

  finish(): Found {
    for (const file of this.#cache.keys()) if (!this.#filesSeen.has(file)) this.#cache.delete(file);
    const worlds: FoundWorld[] = [];
    const duplicates: FoundWorld[] = [];
    for (const [first, ...others] of this.#worldsById.values()) {
      if (!first) continue;
      worlds.push(first);
      duplicates.push(...others);
      for (const { path } of others) {
        const message = `This world and ${first.path} would both have the id ${quote(first.id)}.`;
        this.#diagnostics.push(diagnose('duplicate-world', startOf(path), message));
      }
    }
    const claimed = new Set([...worlds, ...duplicates].flatMap(({ files }) => files));
    for (const file of this.#rulesFiles.filter((file) => !claimed.has(file))) {
      this.#diagnostics.push(diagnose('stray-rules', startOf(file), 'No world beside this rules file has its name.'));
    }
    return { worlds, duplicates, diagnostics: this.#diagnostics };
  }

  /** Empty for a folder that has been listed already, which is where a loop of links ends. */
  #list(folder: string): { path: string; stats: Stats }[] {
    try {
      const real = realpathSync(folder);
      if (this.#foldersSeen.has(real)) return [];
      this.#foldersSeen.add(real);
      const names = readdirSync(folder).filter((name) => !isHidden(name));
      return names.sort().flatMap((name) => {
        const path = join(folder, name);
        const stats = statOf(path);
        return stats ? [{ path, stats }] : [];
      });
    } catch (error) {
      this.#diagnostics.push(diagnose('unreadable-file', startOf(folder), cannotRead(error)));
      return [];
    }
  }

  #roleOf(file: string, { size, mtimeMs, ctimeMs }: Stats): Role {
    const stamp = `${size} ${mtimeMs} ${ctimeMs}`;
    const known = this.#cache.get(file);
    const role = known?.stamp === stamp ? known.role : roleOf(file);
    this.#cache.set(file, { stamp, role });
    this.#filesSeen.add(file);
    return role;
  }

  #idOf(path: string): string {
    return idOfPath(relative(this.#root, path));
  }

  #add(id: string, path: string, files: string[], isFolder: boolean): void {
    const rulesFile = rulesFileOf(path, isFolder);
    appendTo(this.#worldsById, id, { id, path, files: statOf(rulesFile) ? [...files, rulesFile] : files });
  }
}
