// Unpacks, reads and checks authors' drafts. All of it runs as jobs, in lanes that only authors use.

import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { refusalOf } from '../catalogue/listing.ts';
import { PastLimit } from '../jobs/errors.ts';
import type { JobModule, JobRunner } from '../jobs/job-runner.ts';
import type { DraftFiles } from '../protocol/studio.ts';
import { Checks, type DraftSource } from './checks.ts';
import type { PackedDraft, PackingLimits } from './packing.ts';
import type * as readingJobs from './reading-jobs.ts';
import type { DraftReading, Example, NamedFile } from './reading-jobs.ts';
import { Refusal } from './refusal.ts';
import type { SentFile } from './zips.ts';

export type ExaminedDraft = PackedDraft & DraftReading;

const READING_JOBS: JobModule<typeof readingJobs> = { url: new URL('reading-jobs', import.meta.url), lane: 'drafts' };

const MOST_CHARACTERS_KEPT = 8 * 1024 * 1024;
const CHARACTERS_IN_A_DIAGNOSTIC = 500;

export class DraftJobs {
  readonly checks: Checks;
  readonly #jobs: JobRunner;
  readonly #limits: PackingLimits;
  readonly #examplesFolder: string;
  /** Each author's last reading, as test play asks for the native text after every save. */
  readonly #latest = new LRUCache<number, { readonly digest: string; readonly reading: DraftReading }>({
    maxSize: MOST_CHARACTERS_KEPT,
    sizeCalculation: ({ digest, reading: { native = '', diagnostics } }) =>
      digest.length + native.length + diagnostics.length * CHARACTERS_IN_A_DIAGNOSTIC,
  });
  #examples: readonly Example[] | undefined;

  constructor(jobs: JobRunner, limits: PackingLimits & { readonly checkSeconds: number }, examplesFolder: string) {
    this.checks = new Checks(jobs, limits.checkSeconds);
    this.#jobs = jobs;
    this.#limits = limits;
    this.#examplesFolder = examplesFolder;
  }

  /** Packs the files that an author sent, and reads them. `name` is what they are called as a whole. */
  async examine(author: number, files: readonly SentFile[], name: string): Promise<ExaminedDraft> {
    const packed = await this.#jobs
      .run(READING_JOBS, 'pack', [files, this.#limits], { asker: author })
      .catch((error) => {
        throw error instanceof PastLimit ? new Refusal('too-large', error.message) : error;
      });
    if ('cause' in packed) throw new Refusal(packed.cause, packed.message);
    return { ...packed, ...(await this.read({ author, archive: packed.archive, name })) };
  }

  async read({ author, archive, name }: DraftSource): Promise<DraftReading> {
    const digest = createHash('sha256').update(name).update(archive).digest('hex');
    const latest = this.#latest.get(author);
    if (latest?.digest === digest) return latest.reading;
    const reading = await this.#jobs
      .run(READING_JOBS, 'read', [archive, name], { asker: author })
      .catch(refusalOf(name));
    this.#latest.set(author, { digest, reading });
    return reading;
  }

  convert({ author, archive, name }: DraftSource): Promise<Pick<DraftReading, 'diagnostics' | 'native'>> {
    return this.#jobs.run(READING_JOBS, 'convert', [archive, name], { asker: author }).catch(refusalOf(name));
  }

  texts({ author, archive }: DraftSource): Promise<DraftFiles> {
    return this.#jobs.run(READING_JOBS, 'texts', [archive], { asker: author });
  }

  onlyFile({ author, archive }: DraftSource): Promise<NamedFile | undefined> {
    return this.#jobs.run(READING_JOBS, 'onlyFile', [archive], { asker: author });
  }

  async examples(author: number): Promise<readonly Example[]> {
    this.#examples ??= await this.#jobs.run(READING_JOBS, 'examples', [this.#examplesFolder], { asker: author });
    return this.#examples;
  }
}
