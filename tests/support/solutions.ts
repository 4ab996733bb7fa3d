import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './process.ts';

/** The lines of a bundled world's transcript, which win it with the seed 1. */
export const solutionOf = (id) =>
  readFileSync(join(ROOT, 'tests/fixtures/transcripts', `${id}.txt`), 'utf8').match(/(?<=^>>> ).*/gm);
