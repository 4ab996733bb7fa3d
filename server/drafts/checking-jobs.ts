// The job that searches a draft for a way to win.
import { checkLoaded } from '../checker/check.ts';
import type { Finding } from '../checker/finding.ts';
import { loadFiles } from '../formats/load.ts';
import { unpack } from './archive.ts';

export interface CheckOutcome {
  readonly finding: Finding;
  /** Whether more time might have found more. */
  readonly wasHurried: boolean;
}

/** A check that used this much of its budget may have left something out. */
const NEARLY_ALL = 0.8;

export async function check(archive: Uint8Array, name: string, budgetMs: number): Promise<CheckOutcome> {
  const loaded = loadFiles(await unpack(archive), name);
  const began = performance.now();
  const finding = checkLoaded(name, loaded, { budgetMs });
  return { finding, wasHurried: finding.verdict === 'unknown' || performance.now() - began > budgetMs * NEARLY_ALL };
}
