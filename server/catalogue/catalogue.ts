// The worlds on offer, kept in step with the maps folder. A broken edit leaves the last good version on offer.

import { dirname, relative } from 'node:path';
import type { Logger } from 'pino';
import { type Diagnostic, isError } from '../formats/diagnostic.ts';
import type { FoundWorld } from '../formats/discover.ts';
import type { DiskSurvey } from '../formats/disk.ts';
import type { JobRunner } from '../jobs/job-runner.ts';
import { type BrokenWorld, inLobbyOrder, type Listing, listingOf, type WorldReading } from './listing.ts';
import { Readings } from './readings.ts';
import { watchFolder } from './watching.ts';
import { WORLD_JOBS } from './world-job-module.ts';

export interface CatalogueOptions {
  /** A world, or a folder of them. */
  readonly root: string;
  readonly log: Logger;
  readonly jobs: JobRunner;
  readonly rescanSeconds: number;
  /** Files that change all the time and are not worlds, such as the database's. */
  readonly unwatched?: readonly string[];
}

interface KnownWorld {
  readonly found: FoundWorld;
  readonly reading: WorldReading;
  readonly listing: Listing | undefined;
}

const MOST_DIAGNOSTICS_LOGGED = 10;
const RETRY_MS = 1000;

export class Catalogue {
  /** In the lobby's order. The list is replaced, and never changed. */
  listings: readonly Listing[] = [];
  broken: readonly BrokenWorld[] = [];
  readonly #options: CatalogueOptions;
  readonly #readings: Readings;
  readonly #watching = new AbortController();
  /** The folder's files, or nothing if it has changed since they were listed. */
  #survey: Promise<DiskSurvey> | undefined;
  #entries = new Map<string, KnownWorld>();
  #folderProblems = '[]';
  #retry: NodeJS.Timeout | undefined;
  #state: 'idle' | 'reading' | 'stopped' = 'idle';
  #onCaughtUp: (() => void) | undefined;

  constructor(options: CatalogueOptions) {
    this.#options = options;
    this.#readings = new Readings(options.jobs);
  }

  /** Resolves once every file that is there now has been tried, or the catalogue is stopped. */
  start(): Promise<void> {
    const { root, unwatched = [], rescanSeconds } = this.#options;
    void watchFolder({ root, unwatched, longestRestMs: rescanSeconds * 1000, signal: this.#watching.signal }, () => {
      this.#survey = undefined;
      void this.#catchUp();
    });
    return new Promise((resolve) => {
      this.#onCaughtUp = resolve;
    });
  }

  stop(): void {
    this.#state = 'stopped';
    clearTimeout(this.#retry);
    this.#watching.abort();
    this.#onCaughtUp?.();
  }

  async #catchUp(): Promise<void> {
    if (this.#state !== 'idle') return;
    this.#state = 'reading';
    clearTimeout(this.#retry);
    let retryMs: number | undefined;
    try {
      while (this.#state === 'reading' && !(await this.#readSome()));
      retryMs = this.#readings.retryMs();
    } catch (error) {
      if (this.#state === 'reading')
        this.#options.log.warn(`Worlds cannot be read just now, and will be tried again (${error})`);
      this.#survey = undefined;
      retryMs = RETRY_MS;
    }
    if (this.#state !== 'reading') return;
    this.#state = 'idle';
    if (retryMs !== undefined) this.#retry = setTimeout(() => void this.#catchUp(), retryMs).unref();
    this.#onCaughtUp?.();
    this.#onCaughtUp = undefined;
  }

  /** Reads for one round, and returns whether the catalogue is now up to date. */
  async #readSome(): Promise<boolean> {
    this.#survey ??= this.#options.jobs.run(WORLD_JOBS, 'surveyDisk', [this.#options.root]);
    const survey = await this.#survey;
    const known = [...this.#entries.values()].map(({ found }) => found);
    const { worlds, diagnostics, isComplete } = await this.#readings.update(survey, known);
    const problems = JSON.stringify(diagnostics);
    if (isComplete && problems !== this.#folderProblems) {
      this.#logDiagnostics(diagnostics);
      this.#folderProblems = problems;
    }
    this.#publish(worlds, survey.isFolder ? survey.root : dirname(survey.root));
    return isComplete && this.#survey !== undefined;
  }

  #publish(worlds: readonly { found: FoundWorld; reading: WorldReading }[], folder: string): void {
    const entries = new Map<string, KnownWorld>();
    for (const { found, reading } of worlds) {
      const earlier = this.#entries.get(found.id);
      const listing = earlier?.reading === reading ? earlier.listing : this.#admit(found.id, reading, earlier?.listing);
      entries.set(found.id, { found, reading, listing });
    }
    for (const id of this.#entries.keys()) {
      if (!entries.has(id)) this.#options.log.info({ world: id }, 'A world was withdrawn');
    }
    this.#entries = entries;
    this.listings = [...entries.values()].flatMap(({ listing }) => listing ?? []).sort(inLobbyOrder);
    this.broken = worlds
      .filter(({ reading }) => !reading.edition)
      .map(({ found, reading }) => ({
        worldId: found.id,
        diagnostics: errorsFirst(reading.diagnostics).map((each) => ({
          ...each,
          file: relative(folder, each.file) || found.id,
        })),
      }));
  }

  #admit(worldId: string, { diagnostics, edition }: WorldReading, earlier: Listing | undefined): Listing | undefined {
    const { log } = this.#options;
    this.#logDiagnostics(diagnostics);
    if (!edition) {
      log.error({ world: worldId }, `A world is broken, and ${earlier ? 'its last good version stays' : 'is skipped'}`);
      return earlier;
    }
    const { format, rooms } = edition;
    log[this.#onCaughtUp ? 'debug' : 'info']({ world: worldId, format, rooms }, 'A world was loaded');
    return listingOf(worldId, edition);
  }

  #logDiagnostics(diagnostics: readonly Diagnostic[]): void {
    const { log } = this.#options;
    for (const { severity, code, file, line, column, message } of errorsFirst(diagnostics).slice(
      0,
      MOST_DIAGNOSTICS_LOGGED,
    )) {
      log[severity === 'error' ? 'error' : 'warn']({ code }, `${file}:${line}:${column}: ${message}`);
    }
    const unlogged = diagnostics.length - MOST_DIAGNOSTICS_LOGGED;
    if (unlogged > 0) log.warn(`There are ${unlogged} more, which "rushlight check" lists`);
  }
}

const errorsFirst = (diagnostics: readonly Diagnostic[]): Diagnostic[] =>
  diagnostics.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
