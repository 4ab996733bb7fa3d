// Notices changes to a maps folder by scanning it. File events would be quicker, but they do not cross container and
// network mounts, and on some systems watching a file opens it, which would drop SQLite's locks if it were the database.
import { createHash } from 'node:crypto';
import { readdir, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isHidden, rulesFilesOf } from '../formats/files.ts';

export interface WatchOptions {
  /** A world, or a folder of them. */
  readonly root: string;
  /** Files that change all the time and are not worlds, such as the database's. */
  readonly unwatched: readonly string[];
  readonly longestRestMs: number;
  readonly signal: AbortSignal;
}

const SHORTEST_REST_MS = 500;
/** A large folder is scanned less often, so that watching it costs no more than watching a small one. */
const REST_PER_FILE_MS = 10;

/** Calls `onChange` after the first scan, and after each that differs from the last, until `signal` is aborted. */
export async function watchFolder(options: WatchOptions, onChange: () => void): Promise<void> {
  let lastDigest = '';
  while (!options.signal.aborted) {
    const { digest, files } = await scan(options);
    if (digest !== lastDigest) onChange();
    lastDigest = digest;
    const restMs = Math.min(Math.max(files * REST_PER_FILE_MS, SHORTEST_REST_MS), options.longestRestMs);
    await delay(restMs, undefined, { ref: false });
  }
}

/** Asks about one file at a time, so that a mount that hangs ties up only one of Node's threads. */
async function scan({ root, unwatched, signal }: WatchOptions): Promise<{ digest: string; files: number }> {
  const hash = createHash('sha1');
  const seenFolders = new Set<string>();
  const skipped = new Set(unwatched.map((file) => resolve(file)));
  let files = 0;

  async function visit(path: string, depth: number): Promise<void> {
    if (skipped.has(path) || signal.aborted) return;
    files++;
    const stats = await stat(path, { bigint: true }).catch(() => undefined);
    if (stats?.isFile()) hash.update(`${path} ${stats.size} ${stats.ino} ${stats.mtimeNs} ${stats.ctimeNs}\n`);
    if (!stats?.isDirectory() || depth === 0) return;
    // Links can lead in a circle.
    const identity = `${stats.dev} ${stats.ino}`;
    if (seenFolders.has(identity)) return;
    seenFolders.add(identity);
    const names = await readdir(path).catch(() => []);
    for (const name of names) if (!isHidden(name)) await visit(join(path, name), depth - 1);
  }

  // A world that is one file may have its other parts beside it, and a folder's rules file lies beside the folder.
  const isFolder = (await stat(root).catch(() => undefined))?.isDirectory();
  const folder = resolve(isFolder ? root : dirname(root));
  await visit(folder, isFolder ? Number.POSITIVE_INFINITY : 1);
  for (const path of [resolve(root), ...rulesFilesOf(folder)]) await visit(path, 0);
  return { digest: hash.digest('hex'), files };
}
