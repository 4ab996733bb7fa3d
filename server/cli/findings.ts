// What `rushlight check` found about a world, as text, and as a row of a table or a spreadsheet.
import stringWidth from 'string-width';
import type { Finding, Verdict } from '../checker/finding.ts';
import { formatDiagnostic, isError, quote } from '../formats/diagnostic.ts';
import { csvOf } from '../world/csv.ts';
import { counted, listOf, plainLine } from '../world/text.ts';

const MOST_KEYS_NAMED = 20;
const MOST_COMMANDS_SHOWN = 250;

const HEADINGS = ['World', 'Format', 'Rooms', 'Errors', 'Warnings', 'Verdict'];

const VERDICTS: Record<Verdict, string> = {
  winnable: 'It can be won.',
  unwinnable: 'It cannot be won.',
  'no-goal': 'It has no goal: it can be explored, but not won.',
  unknown: 'Whether it can be won is not known.',
  invalid: 'It cannot be played until its errors are mended.',
};

const REACH: Partial<Record<Verdict, string>> = {
  winnable: 'can be reached',
  unwinnable: 'cannot be reached',
  unknown: 'was not reached in the time',
};

export function findingAsText(finding: Finding): string {
  const { world, format, rooms, diagnostics, ignoredKeys, verdict } = finding;
  const { errors, warnings } = tally(finding);
  const facts = [format, rooms && counted(rooms, 'room'), counted(errors, 'error'), counted(warnings, 'warning')];
  const lines = [`${world}: ${facts.filter(Boolean).join(', ')}. ${VERDICTS[verdict]}`];
  lines.push(...evidence(finding).map((line) => `  ${line}`));
  if (ignoredKeys.length > 0 && verdict !== 'invalid') {
    const keys = ignoredKeys.map((key) => quote(plainLine(key)));
    lines.push(`  That takes no account of the keys that were ignored: ${listOf(keys, 'and', MOST_KEYS_NAMED)}.`);
  }
  const text = [...diagnostics.map(formatDiagnostic), ...lines].join('\n');
  return diagnostics.length > 0 ? `${text}\n` : text;
}

function evidence({ goal, players, partyWalkthrough, seed, reason, ...finding }: Finding): string[] {
  const walkthrough = finding.walkthrough ?? partyWalkthrough?.map(({ player, line }) => `${player}> ${line}`);
  const lines = goal === 'ended' ? ['No rule wins it outright, so reaching an ending counts as a win.'] : [];
  if (players) lines.push(`That is for ${players} players together.`);
  if (reason) lines.push(reason);
  if (walkthrough?.length === 0) lines.push('It is over as soon as it begins.');
  else if (walkthrough) {
    const dice = seed === undefined ? '' : `, with --seed ${seed}`;
    const commands = walkthrough.slice(0, MOST_COMMANDS_SHOWN).join(', ');
    const rest = walkthrough.length > MOST_COMMANDS_SHOWN ? '... (--json gives them all)' : '';
    lines.push(`In ${counted(walkthrough.length, 'command')}${dice}: ${commands}${rest}`);
  }
  const endings = finding.endings?.map(({ id, verdict }) => `${quote(plainLine(id))} ${REACH[verdict]}`);
  if (endings) lines.push(`Of its endings, ${listOf(endings)}.`);
  return lines;
}

export function findingsTable(findings: readonly Finding[]): string {
  const rows = findings.map((finding) => {
    const { world, format, rooms = '-', verdict } = finding;
    const { errors, warnings } = tally(finding);
    return [world, format ?? '-', rooms, errors, warnings, verdict].map(String);
  });
  const table = [HEADINGS, ...rows];
  const widths: number[] = [];
  for (const row of table) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  }
  const pad = (cell: string, column: number): string => cell + ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
  return ['', ...table.map((row) => row.map(pad).join('  ').trimEnd())].join('\n');
}

export function findingsCsv(findings: readonly Finding[]): string {
  const rows = findings.map((finding) => {
    const { world, format, rooms = '', verdict, diagnostics, walkthrough, reason = '' } = finding;
    const { errors, warnings } = tally(finding);
    const first = diagnostics.find(isError) ?? diagnostics[0];
    const problem = first ? `${plainLine(first.file)}:${first.line}: ${first.message}` : '';
    return [world, format ?? '', rooms, errors, warnings, verdict, walkthrough?.length ?? '', reason, problem];
  });
  return csvOf([[...HEADINGS, 'Commands to win', 'Reason', 'First problem'], ...rows], { bom: true });
}

function tally({ diagnostics }: Finding): { errors: number; warnings: number } {
  const errors = diagnostics.filter(isError).length;
  return { errors, warnings: diagnostics.length - errors };
}
