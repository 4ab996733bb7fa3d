// `rushlight check`: what is wrong with each world, and whether it can be won.

import { checkLoaded } from '../checker/check.ts';
import type { Finding } from '../checker/finding.ts';
import { checkStory } from '../checker/story.ts';
import type { Walkthrough } from '../checker/walkthrough.ts';
import { type Diagnostic, formatDiagnostic, isError } from '../formats/diagnostic.ts';
import type { FoundWorld } from '../formats/discover.ts';
import { DISK } from '../formats/disk.ts';
import { appraise } from '../formats/identify.ts';
import { findWorlds, loadWorld } from '../formats/load.ts';
import { readSource } from '../formats/reading/text.ts';
import { Report } from '../formats/report.ts';
import { loadStory } from '../formats/story.ts';
import { resolveLimits } from '../host/contract/limits.ts';
import { JobRunner } from '../jobs/job-runner.ts';
import { StoryRunner } from '../stories/story-runner.ts';
import { counted, plainLine } from '../world/text.ts';
import { findingAsText, findingsCsv, findingsTable } from './findings.ts';
import { progressLine } from './progress.ts';

export interface CheckFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  /** The seconds of search for each world. */
  readonly budget: number;
  readonly walkthrough?: string;
  readonly seed: number;
}

const MOST_FILES_LISTED = 200;

export async function check(paths: readonly string[], flags: CheckFlags): Promise<void> {
  const stories = new StoryRunner(new JobRunner(resolveLimits()));
  const isForPeople = !flags.json && !flags.csv;
  const walkthrough = flags.walkthrough === undefined ? undefined : readWalkthrough(flags.walkthrough, flags.seed);
  const findings: Finding[] = [];
  const passedOver: string[][] = [];
  let hasFolder = false;
  for (const path of paths) {
    const found = findWorlds(path);
    const worlds = [...found.worlds, ...found.duplicates];
    const own = new Map(worlds.map((world) => [world.path, [] as Diagnostic[]]));
    hasFolder ||= worlds.some((world) => world.path !== path);
    passedOver.push(found.passedOver);
    for (const diagnostic of found.diagnostics) {
      if (own.get(diagnostic.file)?.push(diagnostic)) continue;
      console.error(formatDiagnostic(diagnostic));
      if (isError(diagnostic)) process.exitCode = 1;
    }
    if (worlds.length === 0) {
      console.error(`rushlight: There are no worlds in "${plainLine(path)}".`);
      process.exitCode = 1;
    }
    for (const world of worlds) {
      const known = own.get(world.path) ?? [];
      const loaded = loadStory(world.path);
      const finding = loaded
        ? await checkStory(
            world.id,
            world.path,
            { ...loaded, diagnostics: [...known, ...loaded.diagnostics] },
            stories,
            walkthrough,
          )
        : examine(world, known, flags.budget * 1000, walkthrough);
      if (!flags.csv) console.log(flags.json ? JSON.stringify(finding) : findingAsText(finding));
      findings.push(finding);
    }
  }

  for (const line of passedOverLines(passedOver.flat())) (isForPeople ? console.log : console.error)(line);
  if (flags.csv) process.stdout.write(findingsCsv(findings));
  else if (isForPeople && findings.length > 0 && (hasFolder || findings.length > 1))
    console.log(findingsTable(findings));
  if (findings.some(({ verdict, diagnostics }) => verdict === 'unwinnable' || diagnostics.some(isError)))
    process.exitCode = 1;
}

function readWalkthrough(file: string, seed: number): Walkthrough {
  const report = new Report();
  const source = report.attempt(() => readSource(file, DISK, report));
  if (!source) throw new Error(`${file}: ${report.diagnostics()[0]?.message}`);
  return { source, seed };
}

/** `known` is what the search for worlds has found wrong with this one already. */
function examine(
  { id, path }: FoundWorld,
  known: readonly Diagnostic[],
  budgetMs: number,
  walkthrough?: Walkthrough,
): Finding {
  const loaded = loadWorld(path);
  const progress = progressLine();
  const onProgress = (positions: number): void => progress.show(`${id}: ${counted(positions, 'position')} tried...`);
  const finding = checkLoaded(
    id,
    { ...loaded, diagnostics: [...known, ...loaded.diagnostics] },
    { budgetMs, walkthrough, onProgress },
  );
  progress.clear();
  return finding;
}

/** Lists the files that were not checked. Any that looks like a world says why, as it may be a pupil's, misnamed. */
function passedOverLines(files: readonly string[]): string[] {
  if (files.length === 0) return [];
  const lines = files.slice(0, MOST_FILES_LISTED).map((file) => {
    const report = new Report();
    const { content } = appraise(file, DISK, report);
    const fault = report.diagnostics().find(isError);
    const why = fault
      ? ` (line ${fault.line}: ${fault.message})`
      : content
        ? ' (it has no rooms in any known format)'
        : '';
    return `  ${plainLine(file)}${why}`;
  });
  const rest = files.length - lines.length;
  return [`Passed over, as no world:`, ...lines, ...(rest > 0 ? [`  and ${counted(rest, 'more file')}`] : [])];
}
