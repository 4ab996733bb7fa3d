// What an author should know besides the verdict: what nobody can reach, and the quick ways to lose or to get stuck.

import type { Game } from '../engine/game.ts';
import { join } from '../engine/membership.ts';
import { The } from '../engine/naming.ts';
import { statusOf } from '../engine/players.ts';
import { quit } from '../engine/verbs/quit.ts';
import type { Path } from '../world/flaw.ts';
import type { Id, World } from '../world/world.ts';
import { playerId } from '../world/world.ts';
import { type Analysis, analyse } from './analysis.ts';
import { Budget, withinBudget } from './budget.ts';
import { copyOf } from './decide.ts';
import { isOpenWay } from './model/model.ts';
import type { Party } from './party.ts';
import { ALONE, LONE_PLAYER } from './party.ts';
import { type Cite, Explanation, roomName, UNCITED } from './relaxation/explain.ts';
import { Explorer, movesTo, type Position } from './search/explorer.ts';
import { pruningFor } from './search/pruning.ts';
import { openingOf } from './solve.ts';

export interface Pitfall {
  readonly code: 'locked-away' | 'unobtainable-item' | 'dead-end' | 'way-to-lose';
  /** The part of the definition that it is about. */
  readonly path: Path;
  readonly message: string;
}

/** Reasons take a search each, so only the first few findings get one. */
const MOST_EXPLAINED = 50;
const MOST_POSITIONS = 300;
const SEED = 1;
const PLAYERS_IN_A_CROWD = 8;

/** A game with a party large enough for any puzzle, as a room that only a party or a role can open is no mistake. */
function crowded(opening: Game): [Game, Party] {
  const game = copyOf(opening);
  while (game.players.size < game.world.roles.size) join(game, playerId(game.players.size + 1), 'Player');
  const extras = Array<Id>(Math.max(0, PLAYERS_IN_A_CROWD - game.players.size)).fill(LONE_PLAYER);
  return [game, { actors: [...game.players, ...extras], mayRespawn: true }];
}

/** The pitfalls that could be found within the budget. */
export function pitfallsOf(world: World, budgetMs: number, cite: Cite = UNCITED): Pitfall[] {
  const budget = new Budget(budgetMs);
  const pitfalls: Pitfall[] = [];
  withinBudget(() => {
    const analysis = analyse(world, budget);
    const { game, rolledDice } = openingOf(world, SEED);
    if (!analysis.isWhole || statusOf(game, LONE_PLAYER) !== 'playing') return;
    // With dice in the opening, what is out of reach in this game may be at hand in the next.
    if (!rolledDice || !analysis.mayOpenByChance)
      for (const pitfall of outOfReach(analysis, game, budget, cite)) pitfalls.push(pitfall);
    // A short way for one player to go wrong says nothing of a party.
    if (world.fewestPlayers > 1) return;
    for (const pitfall of wrongTurnings(analysis, game, budget, cite)) pitfalls.push(pitfall);
  });
  return pitfalls;
}

function* outOfReach({ relaxation, statics }: Analysis, opening: Game, budget: Budget, cite: Cite): Generator<Pitfall> {
  const [game, crowd] = crowded(opening);
  const { entities, start, roles } = game.world;
  const connected = new Set(roles.size > 0 ? [...roles.values()].map((role) => role.start) : [start]);
  for (const room of connected) for (const { to } of entities.get(room)?.exits ?? []) connected.add(to);
  const items = statics.things.filter((thing) => game.kind(thing) === 'item' && game.get(thing, 'portable'));
  const subjects = [
    ...[...connected].map((id) => ({ id, gate: relaxation.room(id), isRoom: true })),
    ...items.map((id) => ({ id, gate: relaxation.held(id), isRoom: false })),
  ];
  const reachable = relaxation.propagate(game, crowd, budget);
  for (const [index, { id, gate, isRoom }] of subjects.filter(({ gate }) => !reachable.isOpen(gate)).entries()) {
    budget.spend();
    const why = index < MOST_EXPLAINED ? ` ${new Explanation(relaxation, reachable, game, cite).why(gate)}` : '';
    const path = isRoom ? ['rooms', id] : pathTo(game, id, cite);
    if (!path) continue;
    if (isRoom) yield { code: 'locked-away', path, message: `${roomName(game, id)} can never be reached.${why}` };
    else yield { code: 'unobtainable-item', path, message: `${The(game, id)} can never be had.${why}` };
  }
}

/** Where a thing is written, or else what holds it. One that an importer made up is nothing for the author to mend. */
function pathTo(game: Game, thing: Id, cite: Cite): Path | undefined {
  for (let id: Id | undefined = thing; id !== undefined; id = game.place(id)) {
    const path = [game.kind(id) === 'room' ? 'rooms' : 'things', id];
    if (cite === UNCITED || cite(path)) return path;
  }
  return undefined;
}

/**
 * Finds short ways to lose, breadth-first. A room is visited only once after each kind of event, so the search gets
 * far.
 */
function* wrongTurnings(analysis: Analysis, game: Game, budget: Budget, cite: Cite): Generator<Pitfall> {
  const { relaxation, goal } = analysis;
  const explorer = new Explorer(analysis, game, ALONE, budget);
  const { commands } = pruningFor(analysis, game, ALONE);
  const wanted = new Set<Pitfall['code']>();
  if (goal) wanted.add('dead-end');
  if (relaxation.effects.deaths.length > 0) wanted.add('way-to-lose');
  const found = (code: Pitfall['code'], position: Position, outcome: string): Pitfall => {
    const moves = movesTo(position);
    const dice = explorer.rolledDice ? ` (with --seed ${SEED})` : '';
    const message = `After "${moves.map(({ line }) => line).join(', ')}"${dice}, ${outcome}`;
    return { code, path: ['rooms', moves.at(-1)?.room ?? game.world.start], message };
  };

  const queue = new Map([['', { position: explorer.root, event: 0n }]]);
  for (const { position, event } of queue.values()) {
    if (wanted.size === 0 || queue.size > MOST_POSITIONS) return;
    explorer.visit(position);
    const reachable = goal && mayBeFinal(game, position) ? relaxation.propagate(game, ALONE, budget) : undefined;
    if (reachable && !reachable.mayWin) {
      const outcome = `the game can no longer be won. ${new Explanation(relaxation, reachable, game, cite).whyNoWin()}`;
      if (wanted.delete('dead-end')) yield found('dead-end', position, outcome);
      continue;
    }
    for (const option of [...explorer.walks(), ...explorer.matching(commands)]) {
      const next = explorer.attempt(position, option);
      if (!next || !explorer.admit(next) || (next.ending && next.ending === goal)) continue;
      const key = `${option.move.to ?? option.move.room} ${next.event || event}`;
      if (!next.ending && !queue.has(key)) queue.set(key, { position: next, event: next.event || event });
      // A world may give `quit` an ending of its own, which is no trap.
      if (next.ending && option.move.line !== quit.name && wanted.delete('way-to-lose'))
        yield found('way-to-lose', next, "the player's story ends without a win.");
    }
  }
}

function mayBeFinal(game: Game, { move, event }: Position): boolean {
  if (!move) return false;
  const exits = game.world.entities.get(game.place(move.actor) ?? '')?.exits ?? [];
  return event !== 0n || !exits.some((exit) => exit.to === move.room && isOpenWay(exit));
}
