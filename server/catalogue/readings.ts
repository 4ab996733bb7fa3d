// What has been read of a maps folder. A file is read again only when it changes, or when it could not be opened.

import { isDeepStrictEqual } from 'node:util';
import type { Diagnostic } from '../formats/diagnostic.ts';
import { type FoundWorld, filesToIdentify, isWorldByItself, type Role, worldsAmong } from '../formats/discover.ts';
import type { DiskSurvey } from '../formats/disk.ts';
import { rulesFilesOf, withoutExtension } from '../formats/files.ts';
import type { JobRunner } from '../jobs/job-runner.ts';
import { refusalOf, type WorldReading } from './listing.ts';
import { WORLD_JOBS } from './world-job-module.ts';

export interface RoundOutcome {
  /** A world's `reading` stays the same object until its content changes. */
  readonly worlds: { found: FoundWorld; reading: WorldReading }[];
  /** The diagnostics that belong to the folder, and not to a world in it. */
  readonly diagnostics: Diagnostic[];
  /** False if some files have still to be read. */
  readonly isComplete: boolean;
}

type FileReading = WorldReading & { readonly role?: Role };

interface CachedReading {
  readonly stamp: string;
  readonly result: FileReading;
  /** Present if a file could not be opened, which may pass with no change to it. The wait doubles each time. */
  readonly retry?: { readonly waitMs: number; readonly dueMs: number };
}

/** The length of a round, after which the worlds read so far go on offer, and newer changes are looked at. */
const ROUND_MS = 1000;
/** A file this large has a round to itself, so that smaller ones never wait for it to go on offer. */
const LARGE_BYTES = 1024 * 1024;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

export class Readings {
  readonly #jobs: JobRunner;
  /** The reading of each file by itself. */
  readonly #files = new Map<string, CachedReading>();
  /** The reading of each world that takes several files, such as an events game's folder. */
  readonly #others = new Map<string, CachedReading>();

  constructor(jobs: JobRunner) {
    this.#jobs = jobs;
  }

  /** Reads for one round. A `known` world whose files no longer look like a world is reported as broken. */
  async update(survey: DiskSurvey, known: readonly FoundWorld[]): Promise<RoundOutcome> {
    const isComplete = await this.#readFiles(survey);
    const found = worldsAmong(survey, (file) => this.#files.get(file)?.result.role ?? 'other');
    const ids = new Set(found.worlds.map(({ id }) => id));
    const lapsed = known.filter(({ id, files }) => !ids.has(id) && files.every((file) => survey.versions.has(file)));

    const worlds: RoundOutcome['worlds'] = [];
    const otherPaths = new Set<string>();
    for (const world of [...found.worlds, ...lapsed]) {
      const { path, files } = world;
      const own = this.#files.get(path)?.result;
      if (own?.role && isWorldByItself(own.role)) worlds.push({ found: world, reading: own });
      else {
        otherPaths.add(path);
        const read = (): Promise<WorldReading> => this.#jobs.run(WORLD_JOBS, 'readPath', [path]).catch(refusalOf(path));
        worlds.push({ found: world, reading: await refresh(this.#others, path, stampOf(survey, files), read) });
      }
    }
    keepOnly(this.#others, otherPaths);
    return { worlds, diagnostics: [...survey.diagnostics, ...found.diagnostics], isComplete };
  }

  /** How long until a file that could not be opened should be tried again, if there is one. */
  retryMs(): number | undefined {
    const retries = [...this.#files.values(), ...this.#others.values()].flatMap(({ retry }) => retry ?? []);
    if (retries.length === 0) return undefined;
    return (
      retries.reduce((soonest, { dueMs }) => Math.min(soonest, dueMs), Number.POSITIVE_INFINITY) - performance.now()
    );
  }

  /** Reads changed files, the smallest first, and returns whether it reached the last. */
  async #readFiles(survey: DiskSurvey): Promise<boolean> {
    const files = filesToIdentify(survey);
    keepOnly(this.#files, new Set(files));
    const stale = files
      .map((file) => ({ file, stamp: stampOf(survey, [file, ...rulesFilesOf(withoutExtension(file))]) }))
      .filter(({ file, stamp }) => !isFresh(this.#files.get(file), stamp))
      .map((each) => ({ ...each, bytes: survey.versions.get(each.file)?.bytes ?? 0 }))
      .sort((a, b) => a.bytes - b.bytes);

    const began = performance.now();
    for (const [index, { file, stamp, bytes }] of stale.entries()) {
      if (index > 0 && (bytes > LARGE_BYTES || performance.now() - began > ROUND_MS)) return false;
      await refresh(this.#files, file, stamp, () =>
        this.#jobs
          .run(WORLD_JOBS, 'readFile', [file])
          .catch((error) => ({ ...refusalOf(file)(error), role: 'broken' })),
      );
    }
    return true;
  }
}

const stampOf = ({ versions }: DiskSurvey, files: readonly string[]): string =>
  files.map((file) => versions.get(file)?.stamp).join();

function isFresh(kept: CachedReading | undefined, stamp: string): kept is CachedReading {
  return kept?.stamp === stamp && !(kept.retry && kept.retry.dueMs <= performance.now());
}

async function refresh(
  all: Map<string, CachedReading>,
  path: string,
  stamp: string,
  read: () => Promise<FileReading>,
): Promise<FileReading> {
  const earlier = all.get(path);
  const wasRetry = earlier?.stamp === stamp ? earlier : undefined;
  if (isFresh(earlier, stamp)) return earlier.result;
  const fresh = await read();
  const result = wasRetry && isDeepStrictEqual(fresh, wasRetry.result) ? wasRetry.result : fresh;
  const waitMs = wasRetry?.retry ? Math.min(2 * wasRetry.retry.waitMs, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
  const isUnopened = result.diagnostics.some(({ code }) => code === 'unreadable-file');
  all.set(path, { stamp, result, retry: isUnopened ? { waitMs, dueMs: performance.now() + waitMs } : undefined });
  return result;
}

function keepOnly(all: Map<string, CachedReading>, paths: ReadonlySet<string>): void {
  for (const path of all.keys()) if (!paths.has(path)) all.delete(path);
}
