// All that can be said of a world: what is wrong with it, and whether it can be won.

import { basename } from 'node:path';
import { type Diagnostic, isError, quote } from '../formats/diagnostic.ts';
import type { Built, Loaded } from '../formats/load.ts';
import { Report } from '../formats/report.ts';
import type { Citation } from '../protocol/studio.ts';
import { pitfallsOf } from '../solver/pitfalls.ts';
import type { Cite } from '../solver/relaxation/explain.ts';
import { solve, solveEndings } from '../solver/solve.ts';
import type { Finding } from './finding.ts';
import { mistakesIn } from './mistakes/index.ts';
import { replay, type Walkthrough } from './walkthrough.ts';

export interface CheckOptions {
  /** For the search, and not for reading the world. */
  readonly budgetMs: number;
  /** The author's own solution. If it wins, it is the proof. */
  readonly walkthrough?: Walkthrough;
  readonly onProgress?: (positions: number) => void;
}

const SHARE_FOR_THE_VERDICT = 0.9;
const MOST_MS_FOR_PITFALLS = 2000;

export function checkLoaded(id: string, loaded: Loaded, options: CheckOptions): Finding {
  const { format = null, diagnostics, ignoredKeys } = loaded;
  if (!loaded.world || diagnostics.some(isError)) {
    return { world: id, format, rooms: loaded.world?.roomCount, diagnostics, ignoredKeys, verdict: 'invalid' };
  }
  const { world } = loaded;
  const { budgetMs, onProgress } = options;
  const deadlineMs = performance.now() + budgetMs;
  const cited = new Map<string, Citation>();
  const cite = citer(loaded, cited);
  const replayed = options.walkthrough && replay(world, options.walkthrough);
  const { positions, route, ...solution } =
    replayed?.solution ?? solve(world, { budgetMs: budgetMs * SHARE_FOR_THE_VERDICT, cite, onProgress });

  const report = new Report();
  const endingsMs = (deadlineMs - performance.now()) * SHARE_FOR_THE_VERDICT;
  const reached = solveEndings(world, { budgetMs: endingsMs, cite, onProgress });
  for (const { id, verdict, reason = '' } of reached) {
    const message = `The ending ${quote(id)} can never be reached. ${reason}`.trim();
    if (verdict === 'unwinnable') report.add('unreachable-ending', () => loaded.placeOf(['endings', id]), message);
  }
  const endings = reached.length > 0 ? reached.map(({ id, verdict }) => ({ id, verdict })) : undefined;
  for (const { code, path, offset, message } of mistakesIn(loaded, solution.verdict)) {
    report.add(code, () => loaded.placeOf(path, offset), message);
  }
  const pitfallsMs = Math.min(deadlineMs - performance.now(), MOST_MS_FOR_PITFALLS);
  for (const { code, path, message } of pitfallsOf(world, pitfallsMs, cite)) {
    // In a world that cannot be won, every way is a dead end.
    if (code === 'dead-end' && solution.verdict !== 'winnable') continue;
    // An importer adds things of its own, such as the fish that a castle world's pond would give.
    if (code !== 'unobtainable-item' || loaded.isWritten(path)) report.add(code, () => loaded.placeOf(path), message);
  }
  const all: Diagnostic[] = [...diagnostics, ...report.diagnostics(), ...(replayed?.diagnostics ?? [])];
  const texts = [solution.reason ?? '', ...all.map(({ message }) => message)];
  const citations = [...cited.values()].filter(({ text }) => texts.some((each) => each.includes(text)));
  const finding = { world: id, format, rooms: world.roomCount, diagnostics: all, ignoredKeys, ...solution, endings };
  return citations.length > 0 ? { ...finding, citations } : finding;
}

/** A part that is nowhere in the files is placed at the start of the first, which is not worth citing. */
function citer({ placeOf }: Built, cited: Map<string, Citation>): Cite {
  const mainFile = placeOf([]).source.file;
  return (part, manner) => {
    const { source, offset } = placeOf(part);
    if (offset === 0) return undefined;
    const { file } = source;
    const { line } = source.locate(offset);
    const place = file === mainFile ? `line ${line}` : `line ${line} of ${basename(file)}`;
    const text = manner === 'aside' ? ` (${place})` : ` at ${place}`;
    cited.set(text, { text, file, line });
    return text;
  };
}
