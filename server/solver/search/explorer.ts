// The search tree and its closed list. One game is wound back and forth between positions, instead of being copied.

import type { Command } from '../../engine/action.ts';
import { isFinale } from '../../engine/events.ts';
import type { Change } from '../../engine/fact.ts';
import type { Game } from '../../engine/game.ts';
import { hasFallen, roomOf } from '../../engine/players.ts';
import { OF_PLAYER, seenRecord } from '../../engine/records.ts';
import { seatOf } from '../../engine/riding.ts';
import type { Ending } from '../../world/language/syntax.ts';
import type { Exit, Id, Rule } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import type { Budget } from '../budget.ts';
import { FILLER } from '../model/words.ts';
import type { Party } from '../party.ts';
import { Fingerprints } from './fingerprints.ts';
import { listsFor } from './lists.ts';
import { endingOf, isErrand, type Move, makeMove, RESPAWN } from './moves.ts';
import { type Option, Options, type PatternIndex } from './options.ts';

export interface Position {
  readonly parent?: Position;
  readonly move?: Move;
  /** Where the move left its actor, and aboard what. */
  readonly room?: Id;
  readonly seat?: Id;
  /** Whether the move changed anything that matters, other than by taking time. */
  readonly hasActed?: boolean;
  /** The part of `event` that time did not bring about. */
  readonly deed?: bigint;
  /** The position to which `changes` apply. It skips a run of like moves, so a long walk is not a long way back. */
  readonly base?: Position;
  readonly changes: readonly Change[];
  readonly depth: number;
  /** The length of the game's change log at this position. */
  readonly mark: number;
  readonly exact: bigint;
  readonly outline: bigint;
  readonly company: bigint;
  /** Sums up what the move did other than walk, and is 0 if a condition could tell no difference. */
  readonly event: bigint;
  readonly ending?: Ending;
  /** Whether a walk or a wait used up fuel where there was no need of light. */
  readonly isWasteful?: boolean;
  /** False if the move was refused, though it may still have taken time. */
  readonly isDone?: boolean;
}

const SEEN = seenRecord('');
const CHARACTERS_IN_A_RECORD = 100;

/** Any command ends a conversation, so that is no deed of its own. */
const isOwnDoing = ({ after }: Change): boolean => after.property !== OF_PLAYER.menu || after.value !== undefined;

export class Explorer {
  readonly root: Position;
  /** Whether a roll of the dice has had a say in anything that matters. */
  rolledDice = false;
  /** The rules that have fired in some attempt, and the exits that have been taken. */
  readonly managed = new Set<Rule | Exit>();
  /** How many commands have been run. */
  attempts = 0;
  readonly #analysis: Analysis;
  readonly #game: Game;
  readonly #party: Party;
  readonly #budget: Budget;
  readonly #options: Options;
  readonly #fingerprints: Fingerprints;
  readonly #met = new Set([0n]);
  /** The bases from the root down to where the game is. */
  readonly #trail: Position[];
  #metLimit = false;

  constructor(analysis: Analysis, game: Game, party: Party, budget: Budget, isTerse = false) {
    this.root = { changes: [], depth: 0, mark: game.changes.length, exact: 0n, outline: 0n, company: 0n, event: 0n };
    this.#trail = [this.root];
    this.#analysis = analysis;
    this.#game = game;
    this.#party = party;
    this.#budget = budget;
    this.#options = new Options(game, party, budget);
    this.#options.isTerse = isTerse;
    this.#fingerprints = new Fingerprints(analysis, party);
  }

  get size(): number {
    return this.#met.size;
  }

  /** Whether every move that was asked for had one outcome, and it was seen. */
  get sawAll(): boolean {
    return !this.rolledDice && !this.#metLimit && !this.#options.mayHaveMissed;
  }

  visit(position: Position): void {
    const descent: Position[] = [];
    let shared = position;
    for (; shared.base && this.#trail[shared.depth] !== shared; shared = shared.base) descent.push(shared);
    this.#game.undoTo(shared.mark);
    this.#trail.length = shared.depth + 1;
    for (const next of descent.reverse()) {
      for (const change of next.changes) this.#game.redo(change);
      this.#trail.push(next);
    }
  }

  /** The exits, waiting, and the way back for the fallen. */
  walks(actors = this.#party.actors): Option[] {
    return actors.flatMap((actor) => {
      if (!hasFallen(this.#game, actor)) return [...this.#options.walks(actor), ...this.#idling(actor)];
      return this.#party.mayRespawn ? [{ move: { actor, room: roomOf(this.#game, actor), line: RESPAWN } }] : [];
    });
  }

  #idling(actor: Id): Option[] {
    const options = this.#options.lines(actor, this.#analysis.timing.idleLines);
    return options.map(({ move, action }) => ({ move: { ...move, isIdle: true }, action }));
  }

  /** The commands that fit some patterns. Given the position being visited, only those that lead somewhere new. */
  matching(index: PatternIndex, from?: Position): Option[] {
    const isNew = (next: Position): boolean => next.ending !== undefined || !this.#met.has(next.exact);
    return this.sifted(index, this.#party.actors, from, (next) => next !== undefined && isNew(next));
  }

  /** Some players' commands that fit some patterns. With `from`, each is run, and spelt only if its outcome passes. */
  sifted(
    index: PatternIndex,
    actors: readonly Id[],
    from: Position | undefined,
    passes: (next: Position | undefined, command: Command) => boolean,
  ): Option[] {
    const isWorthTyping = (actor: Id, command: Command): boolean => {
      const move = { actor, room: roomOf(this.#game, actor), line: '' };
      return passes(from && this.attempt(from, { move, action: { phrases: [], command } }), command);
    };
    // Where rules see which verb was typed, a phrase in the same line may see it too.
    const test = from && !this.#analysis.timing.watchesCommands ? isWorthTyping : undefined;
    return this.#standing(actors).flatMap((actor) => this.#options.matching(actor, index, test));
  }

  /** Lines that cheat the clock: a noun that is not found takes no time, and a list takes one tick for all its nouns. */
  tricks(indexes: readonly PatternIndex[]): Option[] {
    return this.#standing().flatMap((actor) => {
      const single = (): Option[] => indexes.flatMap((index) => this.#options.matching(actor, index));
      const stateKey = (changes: readonly Change[]): bigint =>
        this.#fingerprints.of(changes).exact + this.#fingerprints.orderIn(this.#game, changes);
      const { lines, areAll } = listsFor(this.#game, actor, single, stateKey, this.#analysis.timing.watchesCommands);
      if (!areAll) this.#options.mayHaveMissed = true;
      return [`examine ${FILLER}`, ...lines].map((line) => ({
        move: { actor, room: roomOf(this.#game, actor), line },
      }));
    });
  }

  #standing(actors = this.#party.actors): Id[] {
    return actors.filter((actor) => !hasFallen(this.#game, actor));
  }

  /** Where a move leads from the position being visited, unless it changes nothing that matters. */
  attempt(parent: Position, { move, action }: Option): Position | undefined {
    this.#budget.spend();
    this.attempts++;
    const outcome = makeMove(this.#game, move, action);
    const made = this.#game.changes.slice(parent.mark).filter(({ after }) => !after.property?.startsWith(SEEN));
    const orderAfter = this.#fingerprints.orderIn(this.#game, made);
    const company = this.#fingerprints.companyIn(this.#game);
    const isWasteful = this.#burnsNeedlessly(move, made);
    const room = roomOf(this.#game, move.actor);
    const seat = seatOf(this.#game, move.actor);
    const acted = this.#fingerprints.of(this.#game.changes.slice(parent.mark, outcome?.actedAt).filter(isOwnDoing));
    this.#game.undoTo(parent.mark);
    const reordering = orderAfter - this.#fingerprints.orderIn(this.#game, made);
    for (const rule of outcome?.fired ?? []) this.managed.add(rule);
    for (const event of outcome?.events ?? []) if (event.type === 'left' && event.exit) this.managed.add(event.exit);
    const happened = (type: string): boolean => outcome?.events.some((event) => event.type === type) ?? false;
    // A limit may have been met because of something that positions do not record.
    if (outcome?.result === 'refused' && happened('warning')) this.#metLimit = true;
    const { exact, outline, event, rolledDice } = this.#fingerprints.of(made);
    this.rolledDice ||= rolledDice;
    const ending = endingOf(outcome, this.#analysis.finish);
    if ((exact + reordering === 0n && !ending) || happened('quit')) return undefined;
    // Nothing follows an ending for the whole party.
    if (ending !== this.#analysis.goal && outcome?.events.some(isFinale)) return undefined;

    const merged = parent.base && merge(parent.changes, made);
    const base = merged ? parent.base : parent;
    return {
      parent,
      // A rule may lead a walk somewhere else than its exit says.
      move: move.to === undefined || move.to === room || room === move.room ? move : { ...move, to: room },
      room,
      seat,
      hasActed: acted.exact !== 0n,
      deed: acted.event,
      base,
      changes: merged ?? made,
      depth: base.depth + 1,
      mark: base.mark + made.length,
      exact: parent.exact + exact + reordering,
      outline: parent.outline + outline,
      company,
      event,
      ending,
      isWasteful,
      isDone: outcome?.result === 'done',
    };
  }

  #burnsNeedlessly(move: Move, changes: readonly Change[]): boolean {
    const game = this.#game;
    const { fuels } = this.#analysis.timing;
    const burns = ({ after: { entity, property } }: Change): boolean =>
      property !== undefined && fuels.covers({ entity: game.original(entity), property });
    const isDark = [move.room, roomOf(game, move.actor)].some((room) => game.world.darkness.has(room));
    return !isDark && !isErrand(move) && changes.some(burns);
  }

  /** Records a position, and says whether it is new. */
  admit(position: Position): boolean {
    if (this.#met.has(position.exact)) return false;
    this.#met.add(position.exact);
    this.#budget.spend(position.changes.reduce((records, change) => records + recordsIn(change), 2));
    return true;
  }
}

/** A rule can build a long text, which is then kept here and in the fingerprints. */
function recordsIn({ after }: Change): number {
  return (
    1 +
    (after.property !== undefined && typeof after.value === 'string' ? after.value.length / CHARACTERS_IN_A_RECORD : 0)
  );
}

/** Two moves as one, if the second only changes again what the first did. */
function merge(first: readonly Change[], second: readonly Change[]): Change[] | undefined {
  if (first.length !== second.length) return undefined;
  const merged: Change[] = [];
  for (const [index, { after }] of second.entries()) {
    const before = first[index]?.before;
    if (before?.entity !== after.entity || before.property !== after.property) return undefined;
    merged.push({ before, after });
  }
  return merged;
}

/** Those among `progress` are marked as having made it. */
export function movesTo(position: Position, progress?: WeakSet<Move>): Move[] {
  const moves: Move[] = [];
  for (let at: Position | undefined = position; at?.move; at = at.parent)
    moves.push(progress?.has(at.move) ? { ...at.move, madeProgress: true } : at.move);
  return moves.reverse();
}
