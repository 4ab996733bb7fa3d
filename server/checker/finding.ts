// What a check found about a world. As JSON, it is the line that `rushlight check --json` prints.

import type { Diagnostic } from '../formats/diagnostic.ts';
import type { Citation } from '../protocol/studio.ts';
import type { EndingVerdict, Solution } from '../solver/solve.ts';

export type Verdict = Solution['verdict'] | 'invalid';

export interface Finding extends Omit<Solution, 'verdict' | 'positions' | 'route'> {
  /** The world's id. */
  readonly world: string;
  readonly format: string | null;
  readonly rooms?: number;
  readonly diagnostics: readonly Diagnostic[];
  /** Keys that had no effect. One of them may be the very goal or lock that the author meant. */
  readonly ignoredKeys: readonly string[];
  readonly verdict: Verdict;
  /** Whether each named ending can be reached, in the file's order. */
  readonly endings?: readonly Pick<EndingVerdict, 'id' | 'verdict'>[];
  readonly citations?: readonly Citation[];
}
