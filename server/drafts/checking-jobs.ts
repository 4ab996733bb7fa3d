// The jobs that are run in the processes that search for a way to win.
import { checkLoaded } from '../checker/check.ts';
import type { Finding } from '../checker/finding.ts';
import { loadFiles } from '../formats/load.ts';
import { unpack } from './packing.ts';

/** A check that used this much of its budget may have left something out. */
const NEARLY_ALL = 0.8;

export const JOBS = {
  check(archive: Uint8Array, name: string, budgetMs: number): { finding: Finding; wasHurried: boolean } {
    const loaded = loadFiles(unpack(archive), name);
    const began = performance.now();
    const finding = checkLoaded(name, loaded, { budgetMs });
    return { finding, wasHurried: finding.verdict === 'unknown' || performance.now() - began > budgetMs * NEARLY_ALL };
  },
};

export type CheckingJobs = typeof JOBS;
