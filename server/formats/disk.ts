// The disk, as a source of worlds' files.
import { closeSync, openSync, readdirSync, readSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Diagnostic } from './diagnostic.ts';
import { type Files, idOfPath, isHidden, isJsonFile, rulesFilesOf, type Survey, withoutExtension } from './files.ts';
import { startOf } from './reading/source.ts';
import { cannotRead, diagnose } from './report.ts';

export interface DiskSurvey extends Survey {
  /** The size and a stamp for each of `paths`. The stamp changes when the file does. */
  readonly versions: ReadonlyMap<string, { readonly bytes: number; readonly stamp: string }>;
  /** The folders that could not be read. */
  readonly diagnostics: readonly Diagnostic[];
}

interface FolderItem {
  readonly path: string;
  readonly stats: Stats;
}

const CHUNK_BYTES = 64 * 1024;

export const DISK: Files = {
  kindOf(path) {
    const stats = statOf(path);
    return stats && (stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : 'pipe');
  },
  filesIn: (folder) => entriesIn(folder).flatMap(({ path, stats }) => (stats.isFile() ? path : [])),
  // A pipe has no size to ask for, so the reading itself is bounded.
  read(file, mostBytes) {
    const descriptor = openSync(file, 'r');
    try {
      const chunks: Buffer[] = [];
      for (let total = 0; total < mostBytes; ) {
        const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
        const length = readSync(descriptor, chunk);
        if (length === 0) break;
        chunks.push(chunk.subarray(0, length));
        total += length;
      }
      return Buffer.concat(chunks);
    } finally {
      closeSync(descriptor);
    }
  },
  named: (folder) => (folder.endsWith(basename(resolve(folder))) ? folder : resolve(folder)),
};

/** The id of a file or a folder that is named by itself. */
export function worldId(path: string): string {
  const name = basename(resolve(path));
  return idOfPath(DISK.kindOf(path) === 'folder' ? name : withoutExtension(name));
}

/** Lists files, and opens none. */
export function surveyDisk(root: string): DiskSurvey {
  const isFolder = DISK.kindOf(root) === 'folder';
  const home = DISK.named(isFolder ? root : dirname(root));
  const found = new Map<string, Stats>();
  const diagnostics: Diagnostic[] = [];
  const foldersSeen = new Set<string>();

  function visit(folder: string): void {
    try {
      // Each real folder is visited once, so that a loop of links ends.
      const real = realpathSync(folder);
      if (foldersSeen.has(real)) return;
      foldersSeen.add(real);
      const entries = entriesIn(folder);
      for (const { path, stats } of entries) {
        if (stats.isFile() && (isFolder || isJsonFile(path))) found.set(path, stats);
      }
      for (const { path, stats } of isFolder ? entries : []) if (stats.isDirectory()) visit(path);
    } catch (error) {
      if (isFolder) diagnostics.push(diagnose('unreadable-file', startOf(folder), cannotRead(error)));
    }
  }

  visit(isFolder ? root : dirname(root));
  for (const path of [...rulesFilesOf(home), ...(isFolder ? [] : [root, ...rulesFilesOf(withoutExtension(root))])]) {
    const stats = statOf(path);
    if (stats?.isFile()) found.set(path, stats);
  }
  const versions = new Map(
    [...found].map(([path, { size, ino, mtimeMs, ctimeMs }]) => [
      path,
      { bytes: size, stamp: `${size} ${ino} ${mtimeMs} ${ctimeMs}` },
    ]),
  );
  return { root, isFolder, home, paths: [...found.keys()], versions, diagnostics };
}

function entriesIn(folder: string): FolderItem[] {
  const names = readdirSync(folder).filter((name) => !isHidden(name));
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    const stats = statOf(path);
    return stats ? [{ path, stats }] : [];
  });
}

/** Returns undefined if the path leads nowhere that can be seen. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
