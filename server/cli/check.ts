// `rushlight check`: what is wrong with each world, and whether it can be won.
import { basename } from 'node:path';
import { type Diagnostic, formatDiagnostic, isError } from '../formats/diagnostic.ts';
import type { FoundWorld } from '../formats/discover.ts';
import { findWorlds, loadWorld } from '../formats/load.ts';
import type { Place } from '../formats/reading/source.ts';
import { Report } from '../formats/report.ts';
import { pitfallsOf } from '../solver/pitfalls.ts';
import type { Cite } from '../solver/relaxation/explain.ts';
import { solve } from '../solver/solve.ts';
import type { Path } from '../world/flaw.ts';
import { counted, plainLine } from '../world/text.ts';
import { type Finding, findingAsJson, findingAsText, findingsTable } from './findings.ts';
import { progressLine } from './progress.ts';

export interface CheckOptions {
  readonly json?: boolean;
  /** In seconds, for each world. */
  readonly budget: number;
}

const SHARE_FOR_THE_VERDICT = 0.9;
const MOST_MS_FOR_PITFALLS = 2000;

export async function check(paths: readonly string[], options: CheckOptions): Promise<void> {
  const findings: Finding[] = [];
  let hasFolder = false;
  for (const path of paths) {
    const { worlds, duplicates, diagnostics } = findWorlds(path);
    const all = [...worlds, ...duplicates];
    hasFolder ||= all.some((world) => world.path.length > path.length);
    for (const diagnostic of diagnostics.filter(({ file }) => !all.some((world) => world.path === file))) {
      console.error(formatDiagnostic(diagnostic));
      if (isError(diagnostic)) process.exitCode = 1;
    }
    if (all.length === 0) {
      console.error(`rushlight: There are no worlds in "${plainLine(path)}".`);
      process.exitCode = 1;
    }
    for (const found of all) {
      const finding = examine(
        found,
        diagnostics.filter(({ file }) => file === found.path),
        options.budget * 1000,
      );
      console.log(options.json ? findingAsJson(finding) : findingAsText(finding));
      findings.push(finding);
    }
  }
  if (!options.json && (hasFolder || findings.length > 1)) console.log(findingsTable(findings));
  if (findings.some(({ verdict }) => verdict === 'invalid' || verdict === 'unwinnable')) process.exitCode = 1;
}

/** `known` is what the search for worlds has found wrong with this one already. */
function examine({ id, path }: FoundWorld, known: readonly Diagnostic[], budgetMs: number): Finding {
  const { format, diagnostics, ignoredKeys, world, placeOf } = loadWorld(path);
  const facts = { world: id, format, rooms: world?.roomCount, diagnostics: [...known, ...diagnostics], ignoredKeys };
  if (!world || !placeOf || known.some(isError)) return { ...facts, verdict: 'invalid' };

  const deadlineMs = performance.now() + budgetMs;
  const progress = progressLine();
  const onProgress = (positions: number): void => progress.show(`${id}: ${counted(positions, 'position')} tried...`);
  const cite = citer(path, placeOf);
  const { verdict, goal, walkthrough, seed, reason } = solve(world, {
    budgetMs: budgetMs * SHARE_FOR_THE_VERDICT,
    cite,
    onProgress,
  });
  const report = new Report();
  const pitfalls = pitfallsOf(world, Math.min(deadlineMs - performance.now(), MOST_MS_FOR_PITFALLS), cite);
  for (const { code, path, message } of pitfalls) {
    // In a world that cannot be won, every way is a dead end.
    if (code !== 'dead-end' || verdict === 'winnable') report.add(code, () => placeOf(path), message);
  }
  progress.clear();
  return {
    ...facts,
    diagnostics: [...facts.diagnostics, ...report.diagnostics()],
    verdict,
    goal,
    walkthrough,
    seed,
    reason,
  };
}

/** A part that is nowhere in the files is placed at the start of the first, which is not worth citing. */
function citer(worldPath: string, placeOf: (part: Path) => Place): Cite {
  return (part) => {
    const { source, offset } = placeOf(part);
    if (offset === 0) return undefined;
    const line = `line ${source.locate(offset).line}`;
    return source.file === worldPath ? line : `${line} of ${basename(source.file)}`;
  };
}
