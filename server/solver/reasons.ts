// Tells an author what a search that found no win has shown: why there is none, or how far it got.

import type { Game } from '../engine/game.ts';
import { conjuncts, contains, type Expression } from '../world/language/syntax.ts';
import { capitalise, counted, listOf } from '../world/text.ts';
import type { Id } from '../world/world.ts';
import { Budget } from './budget.ts';
import type { Operator } from './model/operators.ts';
import { type Cite, Explanation, quoted, ruleName, wayName } from './relaxation/explain.ts';
import type { Reachability } from './relaxation/gates.ts';
import { valueFor } from './relaxation/state-tests.ts';
import { Explorer, movesTo, type Position } from './search/explorer.ts';
import type { Move } from './search/moves.ts';
import type { OutingSearch } from './search/outing-search.ts';
import type { Search } from './search/search.ts';

const MOST_MOVES_QUOTED = 3;

/** The reason to give once a search has tried every position. */
export function whyUnwinnable(search: Search, cite: Cite): string {
  const { explorer, nearMiss, analysis, game } = search;
  const tried = `Every order of play that could matter was tried (${counted(explorer.size, 'position')}), and none wins.`;
  if (!nearMiss) return `${tried} ${howFar(search, cite)}`.trim();
  const why = new Explanation(analysis.relaxation, reachableAt(search, nearMiss.position), game, cite).whyNoWin();
  if (nearMiss.position === explorer.root) return why;
  return `${tried} The best attempt ends with "${lastLines(nearMiss.position)}". From there: ${why}`;
}

/** What is left of a search that found no win. */
type Remains = Pick<Search, 'furthest' | 'explorer' | 'analysis' | 'game' | 'party'>;

/** The search that came nearest. The simulated one, where it got anywhere, has gone much further than the others. */
export function furthestOf(byMoves: Search, byOutings: OutingSearch | undefined, simulated: readonly Move[]): Remains {
  if (simulated.length === 0) return byOutings && byOutings.leastDistance < byMoves.leastDistance ? byOutings : byMoves;
  const { analysis, game, party } = byMoves;
  byMoves.explorer.visit(byMoves.explorer.root);
  const explorer = new Explorer(analysis, game, party, Budget.unlimited());
  const furthest = simulated.reduce((position, move) => {
    explorer.visit(position);
    return explorer.attempt(position, { move }) ?? position;
  }, explorer.root);
  return { furthest, explorer, analysis, game, party };
}

/** The attempt that looked nearest to a win, and the first thing on the way from there that no attempt managed. */
export function howFar(search: Remains, cite: Cite): string {
  const { furthest, explorer, analysis, game, party } = search;
  if (!furthest) return '';
  const { length } = movesTo(furthest);
  const attempt =
    length > 0 ? `The best attempt took ${counted(length, 'command')}, ending with "${lastLines(furthest)}".` : '';
  const support = [...reachableAt(search, furthest).relaxedPlanFor([analysis.relaxation.goal])];
  const operators = support.sort((a, b) => a.order - b.order).flatMap(({ operator }) => operator ?? []);
  const undone = operators.find(({ rule, exit }) => {
    const part = rule ?? exit;
    return part?.condition && !explorer.managed.has(part);
  });
  const { rule, exit, pattern } = undone ?? {};
  const condition = (rule ?? exit)?.condition;
  if (!undone || !condition) {
    const win = operators.findLast((operator) => operator.rule);
    return win
      ? `${attempt} ${capitalise(ruleName(game.world, win, cite) ?? '')} never came to its END.`.trim()
      : attempt;
  }
  const what = exit
    ? `${wayName(game, pattern?.here ?? '', exit, cite)} never opened`
    : `${ruleName(game.world, undone, cite)} never fired`;
  const unmet = unmetParts(game, party.actors[0] as Id, undone, condition).map(quoted);
  return `${attempt} ${capitalise(what)}: it needs ${listOf(unmet)}.`.trim();
}

/** Propagates the relaxation from a position. That has been done before, so it needs no budget. */
function reachableAt({ explorer, analysis, game, party }: Remains, position: Position): Reachability {
  explorer.visit(position);
  return analysis.relaxation.propagate(game, party, Budget.unlimited());
}

function lastLines(position: Position): string {
  const moves = movesTo(position).slice(-MOST_MOVES_QUOTED);
  return moves.map(({ line }) => line).join(', ');
}

/** The parts of a condition that would fail if the operator were tried now, or else all of it. */
function unmetParts(game: Game, actor: Id, { pattern }: Operator, condition: Expression): Expression[] {
  const mark = game.changes.length;
  if (pattern.here !== undefined) game.put(actor, pattern.here);
  const fails = (part: Expression): boolean => {
    if (contains([part], (node) => node.type === 'binding' && ['WORDS', 'WAY', 'VERB'].includes(node.name)))
      return false;
    return !valueFor(game, actor, part, { x: pattern.x || undefined, y: pattern.y || undefined });
  };
  const unmet = conjuncts(condition).filter(fails);
  game.undoTo(mark);
  return unmet.length > 0 ? unmet : [condition];
}
