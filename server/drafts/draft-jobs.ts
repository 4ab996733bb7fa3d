// Unpacks, reads and checks authors' drafts. All of it runs in capped processes, which nothing else waits for.

import { createHash } from 'node:crypto';
import { PastLimit, Reader, refusalOf } from '../catalogue/reader.ts';
import type { DraftFiles } from '../protocol/studio.ts';
import { type CheckLimits, Checks, IDLE_MS, type Version } from './checks.ts';
import { FairQueue } from './fair-queue.ts';
import type { Packed, PackingLimits } from './packing.ts';
import type { DraftReading, Example, ReadingJobs } from './reading-jobs.ts';
import { Refusal } from './refusal.ts';
import type { SentFile } from './zips.ts';

export type Examined = Packed & DraftReading;

/** Test play asks for the native text after each save, so the latest readings are kept, up to this much text in all. */
const MOST_CHARACTERS_KEPT = 8 * 1024 * 1024;
const CHARACTERS_IN_A_DIAGNOSTIC = 500;

/** After play, and ahead of the checks. */
const NICENESS = 5;

export class DraftJobs {
  readonly checks: Checks;
  readonly #limits: PackingLimits;
  readonly #examplesFolder: string;
  readonly #reader: Reader<ReadingJobs>;
  readonly #turns: FairQueue;
  /** Each author's last reading, the oldest first. */
  readonly #latest = new Map<number, { readonly digest: string; readonly reading: DraftReading }>();
  #examples: readonly Example[] | undefined;

  constructor(limits: PackingLimits & CheckLimits, examplesFolder: string) {
    this.checks = new Checks(limits);
    this.#limits = limits;
    this.#examplesFolder = examplesFolder;
    this.#reader = new Reader(
      { loadSeconds: limits.draftSeconds, loadMebibytes: limits.draftMebibytes },
      { jobs: new URL('reading-jobs', import.meta.url), idleMs: IDLE_MS, niceness: NICENESS },
    );
    this.#turns = new FairQueue(limits.maxWaitingDraftRequests);
  }

  /** `name` is what the files are called as a whole. */
  examine(author: number, files: readonly SentFile[], name: string): Promise<Examined> {
    return this.#turns.take(author, async () => {
      const packed = await this.#reader.run('pack', files, this.#limits).catch((error) => {
        throw error instanceof PastLimit ? new Refusal('too-large', error.message) : error;
      });
      if ('cause' in packed) throw new Refusal(packed.cause, packed.message);
      return { ...packed, ...(await this.#readAfresh({ author, archive: packed.archive, name })) };
    });
  }

  async read(version: Version): Promise<DraftReading> {
    const latest = this.#latest.get(version.author);
    if (latest?.digest === digestOf(version)) return latest.reading;
    return this.#turns.take(version.author, () => this.#readAfresh(version));
  }

  convert({ author, archive, name }: Version): Promise<ReturnType<ReadingJobs['convert']>> {
    return this.#turns.take(author, () => this.#reader.run('convert', archive, name).catch(refusalOf(name)));
  }

  texts({ author, archive }: Version): Promise<DraftFiles> {
    return this.#turns.take(author, () => this.#reader.run('texts', archive));
  }

  onlyFile({ author, archive }: Version): Promise<ReturnType<ReadingJobs['onlyFile']>> {
    return this.#turns.take(author, () => this.#reader.run('onlyFile', archive));
  }

  async examples(author: number): Promise<readonly Example[]> {
    return (
      this.#examples ??
      this.#turns.take(author, async () => {
        this.#examples ??= await this.#reader.run('examples', this.#examplesFolder);
        return this.#examples;
      })
    );
  }

  stop(): void {
    this.#reader.stop();
    this.checks.stop();
  }

  async #readAfresh(version: Version): Promise<DraftReading> {
    const { author, archive, name } = version;
    const reading: DraftReading = await this.#reader.run('read', archive, name).catch(refusalOf(name));
    this.#latest.delete(author);
    this.#latest.set(author, { digest: digestOf(version), reading });
    let characters = 0;
    for (const [id, kept] of [...this.#latest].reverse()) {
      characters += (kept.reading.native?.length ?? 0) + kept.reading.diagnostics.length * CHARACTERS_IN_A_DIAGNOSTIC;
      if (characters > MOST_CHARACTERS_KEPT) this.#latest.delete(id);
    }
    return reading;
  }
}

const digestOf = ({ archive, name }: Version): string =>
  createHash('sha256').update(name).update(archive).digest('hex');
