// The worlds on offer, kept in step with the maps folder. A broken edit leaves the last good version on offer.
import { createHash } from 'node:crypto';
import type { Logger } from 'pino';
import type { Diagnostic } from '../formats/diagnostic.ts';
import { type FoundWorld, filesToIdentify, type Role, worldsAmong } from '../formats/discover.ts';
import { DISK, surveyDisk } from '../formats/disk.ts';
import { roleOf } from '../formats/identify.ts';
import { loadWorld } from '../formats/load.ts';
import type { Listing } from './listing.ts';

interface Entry {
  /** The sizes and times of its files when they were last read. */
  readonly stamp: string;
  readonly found: FoundWorld;
  readonly listing: Listing | undefined;
}

const MOST_DIAGNOSTICS_LOGGED = 10;

export class Catalogue {
  /** In the lobby's order. */
  listings: readonly Listing[] = [];
  readonly #root: string;
  readonly #log: Logger;
  /** By each file's path and stamp. */
  #roles = new Map<string, Role>();
  #entries = new Map<string, Entry>();
  #folderProblems = '[]';

  constructor(root: string, log: Logger) {
    this.#root = root;
    this.#log = log;
  }

  /** Polled rather than watched, as file events do not cross container and network mounts. */
  refresh(): void {
    const survey = surveyDisk(this.#root);
    const stamps = new Map(survey.paths.map((path, index) => [path, `${path} ${survey.stamps[index]}`]));
    const stampOf = (files: readonly string[]): string => files.map((file) => stamps.get(file)).join('\n');
    this.#roles = new Map(
      filesToIdentify(survey).map((file) => [stampOf([file]), this.#roles.get(stampOf([file])) ?? roleOf(file, DISK)]),
    );
    const { worlds, ...found } = worldsAmong(survey, (file) => this.#roles.get(stampOf([file])) ?? 'other');
    const diagnostics = [...survey.diagnostics, ...found.diagnostics];
    const problems = JSON.stringify(diagnostics);
    if (problems !== this.#folderProblems) this.#report(diagnostics);
    this.#folderProblems = problems;

    const entries = new Map<string, Entry>();
    // A file that no longer looks like a world is a broken edit too.
    const ids = new Set(worlds.map(({ id }) => id));
    const lapsed = [...this.#entries.values()]
      .map(({ found }) => found)
      .filter(({ id, files }) => !ids.has(id) && files.every((file) => stamps.has(file)));
    for (const found of [...worlds, ...lapsed]) {
      const { id, path, files } = found;
      const known = this.#entries.get(id);
      const stamp = stampOf(files);
      entries.set(id, known?.stamp === stamp ? known : { stamp, found, listing: this.#load(id, path, known?.listing) });
    }
    for (const id of this.#entries.keys()) if (!entries.has(id)) this.#log.info({ world: id }, 'A world was withdrawn');
    this.#entries = entries;
    this.listings = [...entries.values()]
      .flatMap(({ listing }) => listing ?? [])
      .sort((a, b) => Number(b.world.featured) - Number(a.world.featured) || (a.worldId < b.worldId ? -1 : 1));
  }

  #load(worldId: string, path: string, earlier: Listing | undefined): Listing | undefined {
    const { format, diagnostics, definition, world } = loadWorld(path);
    this.#report(diagnostics);
    if (!world || !format) {
      this.#log.error(
        { world: worldId },
        earlier ? 'A world is broken, and its last good version stays' : 'A world is broken, and is skipped',
      );
      return earlier;
    }
    const snapshot = JSON.stringify(definition);
    this.#log[this.#entries.size > 0 ? 'info' : 'debug'](
      { world: worldId, format, rooms: world.roomCount },
      'A world was loaded',
    );
    return {
      worldId,
      title: world.title || worldId,
      format,
      world,
      snapshot,
      worldHash: createHash('sha256').update(snapshot).digest('hex'),
    };
  }

  #report(diagnostics: readonly Diagnostic[]): void {
    const errorsFirst = diagnostics.toSorted((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
    for (const { severity, code, file, line, column, message } of errorsFirst.slice(0, MOST_DIAGNOSTICS_LOGGED)) {
      this.#log[severity === 'error' ? 'error' : 'warn']({ code }, `${file}:${line}:${column}: ${message}`);
    }
    const unlogged = diagnostics.length - MOST_DIAGNOSTICS_LOGGED;
    if (unlogged > 0) this.#log.warn(`There are ${unlogged} more, which "rushlight check" lists`);
  }
}
