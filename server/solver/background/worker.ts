// The solver's thread. It answers one job at a time, and an error ends it.
import { parentPort } from 'node:worker_threads';
import { Game } from '../../engine/game.ts';
import { worldFromSnapshot } from '../../world/snapshot.ts';
import type { World } from '../../world/world.ts';
import { hintFor } from '../advice/hint.ts';
import { troubleIn } from '../advice/trouble.ts';
import { Budget } from '../budget.ts';
import type { Job } from './jobs.ts';

const worlds = new Map<string, World>();

parentPort?.on('message', ({ question, facts, worldHash, snapshot, keep, budgetMs, mostRecords }: Job) => {
  for (const hash of worlds.keys()) if (!keep.includes(hash)) worlds.delete(hash);
  const world = worlds.get(worldHash) ?? worldFromSnapshot(snapshot ?? 'null');
  worlds.set(worldHash, world);
  const game = new Game(world, facts);
  const budget = new Budget(budgetMs, mostRecords);
  parentPort?.postMessage(
    question.type === 'hint' ? hintFor(game, question, budget) : troubleIn(game, question, budget),
  );
});
