// The checker cites lines, which mean nothing to an author who has only seen the forms.

import type { Citation } from '../../../server/protocol/studio.ts';
import { titleOf } from '../document/occasions.ts';
import { partAround } from '../document/parts.ts';

import { type Place, pathAt } from '../document/places.ts';
import type { Workbench } from '../draft/workbench.ts';

export interface CitedPlace {
  readonly place: Place;
  /** What stands for it. In the forms that is a rule's title, or nothing. */
  readonly label: string;
}

/** The text in pieces, with a place in the stead of each citation's words. */
export function withCitations(
  bench: Workbench,
  citations: readonly Citation[] | undefined,
  text: string,
): (string | CitedPlace)[] {
  // The longest go first, as the words for line 1 begin those for line 12.
  const [first, ...others] = (citations ?? []).toSorted((a, b) => b.text.length - a.text.length);
  if (!first) return [text];
  return text
    .split(first.text)
    .flatMap((piece, index) => [...(index > 0 ? [placeOf(bench, first)] : []), ...withCitations(bench, others, piece)]);
}

function placeOf({ draft, buildable, view }: Workbench, { text, file, line }: Citation): CitedPlace {
  const place = { file, line };
  if (!buildable || view === 'text') return { place, label: text };
  const part = partAround(buildable.world, pathAt(draft.stored.files[file] ?? '', place));
  const rule = part[0] === 'rules' && buildable.world.rules?.[part[1]];
  return { place, label: rule ? ` “${titleOf(buildable.world, rule)}”` : '' };
}

export const inPlainWords = (bench: Workbench, citations: readonly Citation[] | undefined, text: string): string =>
  withCitations(bench, citations, text)
    .map((piece) => (typeof piece === 'string' ? piece : piece.label))
    .join('');
