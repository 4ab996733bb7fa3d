// What a Reader can have done in its process. Arguments and results must be plain data.
import type { Finding } from '../checker/finding.ts';
import type { Role } from '../formats/discover.ts';
import type { NamedFiles } from '../formats/files.ts';
import { loadFiles, loadIfWorld, loadWorld } from '../formats/load.ts';
import { worldFromSnapshot } from '../world/snapshot.ts';
import { type Reading, readingOf } from './listing.ts';
import { packInSlices } from './slices.ts';

export const JOBS = {
  /** A file on the disk that may be a world by itself, a part of one, or neither. */
  readFile(file: string): Reading & { role: Role } {
    const { role, loaded } = loadIfWorld(file);
    return { role, ...readingOf(loaded) };
  },
  readPath: (path: string): Reading => readingOf(loadWorld(path)),
  readFiles: (files: NamedFiles, name: string): Reading => readingOf(loadFiles(files, name)),
  /** The solver is loaded only by a process that has a use for it. */
  async checkFiles(files: NamedFiles, id: string, budgetMs: number): Promise<Finding> {
    return (await import('../checker/check.ts')).checkFiles(files, id, { budgetMs });
  },
  compile: (snapshot: Buffer): Buffer => packInSlices(worldFromSnapshot(snapshot.toString())),
};

export type Jobs = typeof JOBS;
