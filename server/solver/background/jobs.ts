// What crosses the boundary to the solver's thread.
import type { Fact } from '../../engine/game.ts';
import type { HintQuestion } from '../advice/hint.ts';
import type { TroubleQuestion } from '../advice/trouble.ts';

export type SolverQuestion =
  ({ readonly type: 'hint' } & HintQuestion) | ({ readonly type: 'trouble' } & TroubleQuestion);

export interface Job {
  readonly question: SolverQuestion;
  readonly facts: readonly Fact[];
  readonly worldHash: string;
  /** The world, if the thread does not have it yet. */
  readonly snapshot?: string;
  /** The worlds that the thread should keep. */
  readonly keep: readonly string[];
  readonly budgetMs: number;
  readonly mostRecords: number;
}
