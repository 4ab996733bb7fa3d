// Sorts the commands that matter in a world by the part that they play in an outing.

import { board, disembark } from '../../engine/verbs/board.ts';
import { appendTo } from '../../world/collections.ts';
import type { Id } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { CommandPattern } from '../model/operators.ts';
import type { Relevance } from '../model/relevance.ts';
import type { PatternIndex } from './options.ts';
import { indexPatterns } from './options.ts';
import { droppedBy } from './pruning.ts';

export interface Repertoire {
  /** The commands that are part of a walk: those that a rule answers with a move, and getting in and out of vehicles. */
  readonly passages: PatternIndex;
  /** For each thing, the commands that put it down. */
  readonly drops: ReadonlyMap<Id, readonly CommandPattern[]>;
}

const repertoires = new WeakMap<Relevance, Repertoire>();

export function repertoireOf({ relevance, statics }: Analysis): Repertoire {
  const known = repertoires.get(relevance);
  if (known) return known;
  const drops = new Map<Id, CommandPattern[]>();
  const passages: CommandPattern[] = statics
    .thingsWith('vehicle')
    .flatMap((x) => [board, disembark].map((verb) => ({ verb, x, y: '' })));
  for (const operator of [...relevance.operators.keys()].sort((a, b) => (a.penalty ?? 0) - (b.penalty ?? 0))) {
    const { rule, automatic, pattern, effects } = operator;
    const dropped = droppedBy(operator);
    if (dropped !== undefined) appendTo(drops, dropped, pattern);
    if (rule && !automatic && effects.some(({ write }) => write.type === 'move')) passages.push(pattern);
  }
  const repertoire = { passages: indexPatterns(passages), drops };
  repertoires.set(relevance, repertoire);
  return repertoire;
}
