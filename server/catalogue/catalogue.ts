// The worlds on offer, kept in step with the maps folder. A broken edit leaves the last good version on offer.
import type { ChildProcess } from 'node:child_process';
import { dirname, relative, resolve } from 'node:path';
import type { Logger } from 'pino';
import { type Diagnostic, isError } from '../formats/diagnostic.ts';
import type { FoundWorld } from '../formats/discover.ts';
import type { DiskSurvey } from '../formats/disk.ts';
import { type BrokenWorld, inLobbyOrder, type Listing, listingOf, type Reading } from './listing.ts';
import { Reader, type ReaderLimits, startProcess } from './reader.ts';
import { Readings } from './readings.ts';

export interface CatalogueOptions {
  /** A world, or a folder of them. */
  readonly root: string;
  readonly log: Logger;
  readonly limits: ReaderLimits & { readonly rescanSeconds: number };
  /** Files that change all the time and are no worlds, such as the database's. */
  readonly unwatched?: readonly string[];
}

interface Entry {
  readonly found: FoundWorld;
  readonly reading: Reading;
  readonly listing: Listing | undefined;
}

const MOST_DIAGNOSTICS_LOGGED = 10;
const RETRY_MS = 1000;

export class Catalogue {
  /** In the lobby's order. The list is replaced, and never changed. */
  listings: readonly Listing[] = [];
  broken: readonly BrokenWorld[] = [];
  readonly #options: CatalogueOptions;
  readonly #reader: Reader;
  readonly #readings: Readings;
  #watcher: ChildProcess | undefined;
  #survey: DiskSurvey | undefined;
  #entries = new Map<string, Entry>();
  #folderProblems = '[]';
  #retry: NodeJS.Timeout | undefined;
  #state: 'idle' | 'reading' | 'stopped' = 'idle';
  #onCaughtUp: (() => void) | undefined;

  constructor(options: CatalogueOptions) {
    this.#options = options;
    this.#reader = new Reader(options.limits);
    this.#readings = new Readings(this.#reader);
  }

  /** Resolves once every file that is there now has been tried, or it is stopped. */
  start(): Promise<void> {
    this.#watch();
    this.#watcher?.ref();
    return new Promise((resolve) => {
      this.#onCaughtUp = resolve;
    });
  }

  stop(): void {
    this.#state = 'stopped';
    clearTimeout(this.#retry);
    this.#watcher?.removeAllListeners('exit').kill('SIGKILL');
    this.#reader.stop();
    this.#onCaughtUp?.();
  }

  #watch(): void {
    if (this.#state === 'stopped') return;
    const { root, limits, unwatched = [], log } = this.#options;
    const watcher = startProcess('watcher-process', [
      root,
      `${limits.rescanSeconds}`,
      ...unwatched.map((file) => resolve(file)),
    ]);
    const startAgain = (cause: unknown): void => {
      watcher.removeAllListeners('exit');
      log.warn(`The watcher of ${root} ended (${cause}), and will be started again`);
      setTimeout(() => this.#watch(), RETRY_MS);
    };
    this.#watcher = watcher
      .on('error', startAgain)
      .on('exit', (code, signal) => startAgain(signal ?? code))
      .on('message', (survey: DiskSurvey) => {
        this.#survey = survey;
        void this.#catchUp();
      });
  }

  async #catchUp(): Promise<void> {
    if (this.#state !== 'idle') return;
    this.#state = 'reading';
    clearTimeout(this.#retry);
    let retryMs: number | undefined;
    try {
      while (!(await this.#readSome()));
      retryMs = this.#readings.retryMs();
    } catch (error) {
      if (this.#state === 'reading')
        this.#options.log.warn(`Worlds cannot be read just now, and will be tried again (${error})`);
      retryMs = RETRY_MS;
    }
    if (this.#state !== 'reading') return;
    this.#state = 'idle';
    if (retryMs !== undefined) this.#retry = setTimeout(() => void this.#catchUp(), retryMs).unref();
    this.#onCaughtUp?.();
    this.#onCaughtUp = undefined;
  }

  /** Says whether that was all. */
  async #readSome(): Promise<boolean> {
    const survey = this.#survey;
    if (!survey) return true;
    const known = [...this.#entries.values()].map(({ found }) => found);
    const { worlds, diagnostics, isComplete } = await this.#readings.update(survey, known);
    const problems = JSON.stringify(diagnostics);
    if (isComplete && problems !== this.#folderProblems) {
      this.#logDiagnostics(diagnostics);
      this.#folderProblems = problems;
    }
    this.#publish(worlds, survey.isFolder ? survey.root : dirname(survey.root));
    return isComplete && survey === this.#survey;
  }

  #publish(worlds: readonly { found: FoundWorld; reading: Reading }[], folder: string): void {
    const entries = new Map<string, Entry>();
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

  #admit(worldId: string, { diagnostics, edition }: Reading, earlier: Listing | undefined): Listing | undefined {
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
