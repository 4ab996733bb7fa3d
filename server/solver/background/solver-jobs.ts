// The jobs that answer a server's questions about a game.
import { gunzipSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Fact } from '../../engine/fact.ts';
import { Game } from '../../engine/game.ts';
import { type Snapshot, worldFromSnapshot } from '../../world/snapshot.ts';
import type { World } from '../../world/world.ts';
import { type Hint, type HintQuestion, hintFor } from '../advice/hint.ts';
import { type StuckQuestion, type StuckReport, stuckReportOf } from '../advice/stuck.ts';
import { Budget } from '../budget.ts';

export interface Search {
  readonly worldHash: string;
  readonly snapshot: Snapshot;
  readonly facts: readonly Fact[];
  readonly budgetMs: number;
}

/** Compiled worlds by hash. What the solver has learnt of a world lasts as long as the world stays here. */
const worlds = new LRUCache<string, World>({ max: 8 });

export const hint = (search: Search, question: HintQuestion): Hint =>
  hintFor(gameOf(search), question, new Budget(search.budgetMs));

export const stuckReport = (search: Search, question: StuckQuestion): StuckReport =>
  stuckReportOf(gameOf(search), question, new Budget(search.budgetMs));

function gameOf({ worldHash, snapshot, facts }: Search): Game {
  const world =
    worlds.get(worldHash) ??
    worldFromSnapshot(typeof snapshot === 'string' ? snapshot : gunzipSync(snapshot).toString());
  worlds.set(worldHash, world);
  return new Game(world, facts);
}
