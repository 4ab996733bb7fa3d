// The solver's thread. It answers one job at a time, and an error ends it.

import { parentPort } from 'node:worker_threads';
import type { Fact } from '../../engine/fact.ts';
import { Game } from '../../engine/game.ts';
import { worldFromSnapshot } from '../../world/snapshot.ts';
import type { World } from '../../world/world.ts';
import { type HintQuestion, hintFor } from '../advice/hint.ts';
import { stuckReportOf, type TroubleQuestion } from '../advice/stuck.ts';
import { Budget } from '../budget.ts';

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
  /** Shared memory, which is set once nobody wants the answer. A search takes no messages while it runs. */
  readonly abandoned: Int32Array;
}

const worlds = new Map<string, World>();

parentPort?.on('message', ({ question, facts, worldHash, snapshot, keep, budgetMs, mostRecords, abandoned }: Job) => {
  for (const hash of worlds.keys()) if (!keep.includes(hash)) worlds.delete(hash);
  const world = worlds.get(worldHash) ?? worldFromSnapshot(snapshot ?? 'null');
  worlds.set(worldHash, world);
  const game = new Game(world, facts);
  const budget = new Budget(budgetMs, mostRecords, () => Atomics.load(abandoned, 0) !== 0);
  parentPort?.postMessage(
    question.type === 'hint' ? hintFor(game, question, budget) : stuckReportOf(game, question, budget),
  );
});
