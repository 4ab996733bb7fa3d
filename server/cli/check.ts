// `rushlight check`: what is wrong with each world, and whether it can be won.
import { type Diagnostic, formatDiagnostic, isError } from '../formats/diagnostic.ts';
import { type FoundWorld, findWorlds } from '../formats/discover.ts';
import { loadWorld } from '../formats/load.ts';
import { walk } from '../world/language/syntax.ts';
import { plainLine } from '../world/text.ts';
import type { World } from '../world/world.ts';
import { type Finding, findingAsJson, findingAsText, findingsTable } from './findings.ts';

export interface CheckOptions {
  readonly json?: boolean;
}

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
      );
      console.log(options.json ? findingAsJson(finding) : findingAsText(finding));
      findings.push(finding);
    }
  }
  if (!options.json && (hasFolder || findings.length > 1)) console.log(findingsTable(findings));
  if (findings.some(({ verdict }) => verdict === 'invalid' || verdict === 'unwinnable')) process.exitCode = 1;
}

/** `known` is what the search for worlds has found wrong with this one already. */
function examine({ id, path }: FoundWorld, known: readonly Diagnostic[]): Finding {
  const { format, diagnostics, ignoredKeys, world } = loadWorld(path);
  const facts = { world: id, format, rooms: world?.roomCount, diagnostics: [...known, ...diagnostics], ignoredKeys };
  if (!world || known.some(isError)) return { ...facts, verdict: 'invalid' };
  return { ...facts, verdict: canEndWell(world) ? 'unknown' : 'no-goal' };
}

function canEndWell({ rules }: World): boolean {
  let found = false;
  for (const { effect } of rules) {
    walk(effect, (node) => {
      const ending = node.type === 'action' && node.name === 'END' ? node.args[0] : undefined;
      found ||= ending?.type === 'literal' && ending.value !== 'lost';
    });
  }
  return found;
}
