// How a name looks, so that nobody can take one that passes for somebody else's.

import lookalikes from 'unhomoglyph/data.json' with { type: 'json' };
import { fold } from '../world/text.ts';

const LOOKALIKES: Readonly<Record<string, string>> = lookalikes;

/** The same for "Ana" in Latin letters and in Cyrillic, and for "Alf" spelt with a capital I. */
export function skeletonOf(name: string): string {
  return fold(name.normalize('NFKD').replace(/[I\P{ASCII}]/gu, (letter) => LOOKALIKES[letter] ?? letter));
}
