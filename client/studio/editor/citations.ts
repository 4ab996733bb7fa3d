// The checker cites lines, which mean nothing to an author who has only seen the forms.
import { titleOf } from '../document/occasions.ts';
import { partAround } from '../document/parts.ts';
import { type Place, pathAt } from '../document/places.ts';
import type { Workbench } from '../draft/workbench.ts';

export interface Citation {
  readonly place: Place;
  /** What stands for it. In the forms that is a rule's title, or nothing. */
  readonly label: string;
}

/** As in "the rule at line 12", and "the way north (line 3 of loop.rules.json)". */
const CITATION = /((?: at | \()line \d+(?: of \S+\.json)?\)?)/;

export function withCitations({ draft, buildable, view }: Workbench, text: string): (string | Citation)[] {
  const { files } = draft.stored;
  return text.split(CITATION).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const [, line, name] = /line (\d+)(?: of (\S+\.json))?/.exec(piece) ?? [];
    const file = Object.keys(files).find((each) => (name ? each.endsWith(name) : !each.endsWith('.rules.json'))) ?? '';
    const place = { file, line: Number(line) };
    if (!buildable || view === 'text') return { place, label: piece };
    const part = partAround(buildable.world, pathAt(files[file] ?? '', place));
    const rule = part[0] === 'rules' && buildable.world.rules?.[part[1]];
    return { place, label: rule ? ` “${titleOf(buildable.world, rule)}”` : '' };
  });
}

export const inPlainWords = (bench: Workbench, text: string): string =>
  withCitations(bench, text)
    .map((piece) => (typeof piece === 'string' ? piece : piece.label))
    .join('');
