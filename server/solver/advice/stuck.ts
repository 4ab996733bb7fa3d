// Finds who is provably stuck, and the mildest cure for each.

import type { Game } from '../../engine/game.ts';
import { respawn } from '../../engine/membership.ts';
import { finisherOf, hasFallen, hasPartyFallen, roomOf, winnerOf } from '../../engine/players.ts';
import { type Cure, fetchableItems, rescue } from '../../engine/rescue.ts';
import { exitsOf } from '../../engine/surroundings.ts';
import { appendTo } from '../../world/collections.ts';
import type { Id } from '../../world/world.ts';
import { type Analysis, analyse } from '../analysis.ts';
import { type Budget, OutOfBudget, withinBudget } from '../budget.ts';
import { copyOf, type Decision, decide } from '../decide.ts';
import { goalOf } from '../model/model.ts';
import { placeOf } from '../model/operators.ts';
import { staticsOf } from '../model/statics.ts';
import { actingPlayers, lacksARole, type Party } from '../party.ts';
import { estimateOf } from '../search/heuristic.ts';
import { AnswerCache, canonicalStateOf } from './answer-cache.ts';
import { Ranges } from './ranges.ts';

export interface StuckQuestion {
  readonly mayRespawn: boolean;
  /** A player who is waiting to hear. Without one, it is a brief check of everybody. */
  readonly asker?: Id;
  /** Makes the check brief even for an asker. */
  readonly isBrief?: boolean;
}

export interface StuckPlayer {
  readonly player: Id;
  /** 'hopeless': nobody who is awake can win. 'stranded': they can never again meet a companion. */
  readonly type: 'hopeless' | 'stranded';
  readonly cure?: Cure;
}

export interface StuckReport {
  readonly stuckPlayers: readonly StuckPlayer[];
  /** Whether it could not be won even if every sleeper woke. */
  readonly isRuined: boolean;
  /** Whether a way to win was found, or none is needed. Without one, nobody is to be told that all is well. */
  readonly isSafe?: boolean;
  /** For an asker who is not stuck: what the win cannot do without, and others who are awake hold. */
  readonly withheld?: readonly Holding[];
}

export interface Holding {
  readonly holder: Id;
  readonly items: readonly Id[];
}

const NOBODY_STUCK: StuckReport = { stuckPlayers: [], isRuined: false };
/** Enough positions for most proofs, as the relaxed game cuts dead ends short. */
const POSITIONS_IN_A_BRIEF_CHECK = 150;
/** Several searches must fit into one budget. */
const SHARE_OF_A_SEARCH = 1 / 3;

export function stuckReportOf(game: Game, question: StuckQuestion, budget: Budget): StuckReport {
  const hasNothingToLose = game.players.size < 2 && !goalOf(staticsOf(game.world));
  // Players who are too few for a world are not stuck, but waiting for company.
  if (finisherOf(game) || hasNothingToLose || actingPlayers(game).length < game.world.fewestPlayers)
    return { ...NOBODY_STUCK, isSafe: !hasPartyFallen(game) };
  if (lacksARole(game)) return NOBODY_STUCK;
  const report = withinBudget(() => examine(analyse(game.world, budget), game, question, budget));
  return report instanceof OutOfBudget ? NOBODY_STUCK : report;
}

/** The positions in which nothing was found wrong. A cure names players and things, so those are not shared. */
const cleanReports = new WeakMap<Analysis, AnswerCache<StuckReport>>();

function examine(analysis: Analysis, game: Game, question: StuckQuestion, budget: Budget): StuckReport {
  const cache = cleanReports.get(analysis) ?? new AnswerCache();
  cleanReports.set(analysis, cache);
  const key = canonicalStateOf(analysis, game, question.asker).key + question.mayRespawn + question.isBrief;
  const report = cache.get(key) ?? new Examination(analysis, game, question, budget).result();
  if (report.stuckPlayers.length === 0 && !cache.get(key)) cache.keep(key, report);
  if (report.stuckPlayers.length > 0 || question.asker === undefined || question.isBrief) return report;
  return { ...report, withheld: withheldFrom(analysis, game, question.asker, budget) };
}

function withheldFrom({ relaxation, relevance }: Analysis, game: Game, asker: Id, budget: Budget): Holding[] {
  const party = { actors: actingPlayers(game), mayRespawn: true };
  const others = party.actors.filter((player) => player !== asker);
  const byOriginal = new Map<Id, Id[]>();
  for (const item of others.flatMap((other) => game.contents(other))) appendTo(byOriginal, game.original(item), item);
  const trial = copyOf(game);
  const isLostWithout = (items: readonly Id[]): boolean => {
    budget.spend();
    for (const item of items) trial.put(item, undefined);
    const isLost = !relaxation.propagate(trial, party, budget).mayWin;
    trial.undoTo(0);
    return isLost;
  };
  const candidates = [...byOriginal].filter(([original]) => relevance.variables.covers(placeOf(original)));
  if (candidates.length === 0 || isLostWithout([])) return [];
  const byHolder = new Map<Id, Id[]>();
  for (const [, [item, ...copies]] of candidates)
    if (item && isLostWithout([item, ...copies])) appendTo(byHolder, game.place(item) as Id, item);
  return [...byHolder].map(([holder, items]) => ({ holder, items }));
}

/** Why `unstuck` moves nothing. `waysBack` says how to restore or restart, which depends on who runs the game. */
export function whyNoRescue({ stuckPlayers: [stuckPlayer], isSafe }: StuckReport, waysBack: string): string {
  if (isSafe && !stuckPlayer) return 'Nothing shows that you are stuck. Type hint for a clue.';
  if (!stuckPlayer)
    return `There is no telling whether this game can still be won. Type hint for something to try, or undo to take a move back. ${waysBack}`;
  return `This game can no longer be won. Nothing can be moved to mend that. ${waysBack}`;
}

/** Roles that begin in different rooms may be meant never to meet. */
const areKeptApart = ({ world }: Game): boolean =>
  new Set([...world.roles.values()].map(({ start }) => start)).size > 1;

class Examination {
  readonly #analysis: Analysis;
  readonly #game: Game;
  readonly #question: StuckQuestion;
  readonly #budget: Budget;
  readonly #party: Party;
  readonly #ranges: Ranges;

  constructor(analysis: Analysis, game: Game, question: StuckQuestion, budget: Budget) {
    this.#analysis = analysis;
    this.#game = game;
    this.#question = question;
    this.#budget = budget;
    this.#party = { actors: actingPlayers(game), mayRespawn: question.mayRespawn };
    this.#ranges = new Ranges(analysis, game, this.#party, budget);
  }

  result(): StuckReport {
    const game = this.#game;
    const { actors } = this.#party;
    const subjects = actors.filter((player) => (this.#question.asker ?? player) === player);
    if (subjects.length === 0) return NOBODY_STUCK;
    const verdict = this.#decide(game, actors)?.verdict ?? 'winnable';
    if (verdict !== 'unwinnable') {
      const stuckPlayers = subjects.flatMap((player): StuckPlayer[] => {
        const reunion = this.#analysis.isWhole && !areKeptApart(game) ? this.#reunion(player) : undefined;
        if (reunion) return [{ player, type: 'stranded', cure: reunion }];
        const cure = verdict === 'unknown' && !this.#isBrief ? this.#fetchingToWin(player) : undefined;
        return cure ? [{ player, type: 'hopeless', cure }] : [];
      });
      const isSafe = verdict === 'winnable' && !this.#isBrief;
      return { stuckPlayers, isRuined: false, ...(isSafe && { isSafe }) };
    }
    const stuckPlayers = subjects.map((player): StuckPlayer => {
      return { player, type: 'hopeless', cure: this.#fetching(player) ?? this.#joining(player, [...game.players]) };
    });
    const isIncurable = subjects.length === actors.length && !stuckPlayers.some(({ cure }) => cure);
    return { stuckPlayers, isRuined: isIncurable && this.#isHopeless(game, [...game.players]) };
  }

  get #isBrief(): boolean {
    return this.#question.asker === undefined || this.#question.isBrief === true;
  }

  #isHopeless(game: Game, actors: readonly Id[]): boolean {
    return this.#decide(game, actors)?.verdict === 'unwinnable';
  }

  #decide(game: Game, actors: readonly Id[]): Decision | undefined {
    if (!this.#analysis.goal) return undefined;
    this.#budget.spend();
    // A brief check is only for a proof, and once dice have been rolled there can be none.
    const limits = this.#isBrief ? { mostPositions: POSITIONS_IN_A_BRIEF_CHECK, patience: 0, isForProof: true } : {};
    const effort = { budget: this.#budget.part(SHARE_OF_A_SEARCH), ...limits };
    return decide(this.#analysis, game, { ...this.#party, actors }, effort);
  }

  /** A copy of the game with a cure applied, unless it does not apply. */
  #cured(player: Id, cure: Cure): Game | undefined {
    const cured = copyOf(this.#game);
    // The fallen must start again before they can be helped.
    if (hasFallen(cured, player) && this.#party.mayRespawn) respawn(cured, player);
    return rescue(cured, player, cure).result !== 'done' || hasFallen(cured, player) ? undefined : cured;
  }

  #works(player: Id, cure: Cure): boolean {
    const cured = this.#cured(player, cure);
    if (!cured) return false;
    const decision = winnerOf(cured) ? undefined : this.#decide(cured, this.#party.actors);
    // A search that ran dry is no proof that players are stuck, but it is reason enough not to offer a cure.
    return decision?.verdict === 'unknown' ? decision.lacking !== 'proof' : decision?.verdict !== 'unwinnable';
  }

  #fetchable(): Id[] {
    const game = this.#game;
    return fetchableItems(game).filter((item) =>
      this.#analysis.relevance.variables.covers(placeOf(game.original(item))),
    );
  }

  /** Where no win was found and nothing is proved, the cure of fetching what others left, if that shows a way on. */
  #fetchingToWin(player: Id): Cure | undefined {
    const cure = { type: 'fetch', items: this.#fetchable() } as const;
    const cured = cure.items.length > 0 ? this.#cured(player, cure) : undefined;
    if (!cured) return undefined;
    const guessesIn = (game: Game): number =>
      estimateOf(this.#analysis, game, this.#party, this.#budget)?.guesses ?? Number.POSITIVE_INFINITY;
    const isWayOn =
      guessesIn(cured) < guessesIn(this.#game) || this.#decide(cured, this.#party.actors)?.verdict === 'winnable';
    return isWayOn ? cure : undefined;
  }

  /** The cure of fetching as few of the things that others left as will do. */
  #fetching(player: Id): Cure | undefined {
    let items = this.#fetchable();
    if (items.length === 0 || !this.#works(player, { type: 'fetch', items })) return undefined;
    for (const spare of items) {
      const fewer = items.filter((item) => item !== spare);
      if (fewer.length > 0 && this.#works(player, { type: 'fetch', items: fewer })) items = fewer;
    }
    return { type: 'fetch', items };
  }

  #joining(player: Id, companions: readonly Id[]): Cure | undefined {
    const game = this.#game;
    const standing = companions.filter((other) => !hasFallen(game, other));
    const byRoom = new Map(standing.map((other) => [roomOf(game, other), other]));
    return [...byRoom]
      .filter(([room]) => !this.#ranges.mayReach(roomOf(game, player), room))
      .map(([, companion]): Cure => ({ type: 'join', companion }))
      .find((cure) => this.#works(player, cure));
  }

  /** The cure of joining companions who can never be met again. The side that can still win is not the one that moves. */
  #reunion(player: Id): Cure | undefined {
    const game = this.#game;
    const beyond = this.#party.actors.filter(
      (other) => !this.#ranges.mayReach(roomOf(game, player), roomOf(game, other)),
    );
    if (beyond.length === 0) return undefined;
    // In a trap, it is no comfort that companions could join the player by falling in too.
    const lost = this.#isTrap(roomOf(game, player)) ? beyond : beyond.filter((other) => !this.#mayMeet(player, other));
    if (lost.length === 0) return undefined;
    return this.#joining(player, this.#sideMayWin(player) ? lost.filter((other) => this.#sideMayWin(other)) : lost);
  }

  /** Whether the game would be lost if the whole party came to this room, with all that they hold. */
  #isTrap(room: Id): boolean {
    const { relaxation, goal } = this.#analysis;
    if (!goal) return exitsOf(this.#game, room).length === 0;
    const gathered = copyOf(this.#game);
    for (const actor of this.#party.actors) gathered.put(actor, room);
    this.#budget.spend();
    return !relaxation.propagate(gathered, this.#party, this.#budget).mayWin;
  }

  #mayMeet(player: Id, other: Id): boolean {
    return this.#ranges.mayMeet(roomOf(this.#game, player), roomOf(this.#game, other));
  }

  #sideMayWin(player: Id): boolean {
    const { relaxation } = this.#analysis;
    const actors = this.#party.actors.filter((other) => this.#mayMeet(player, other));
    this.#budget.spend();
    return relaxation.propagate(this.#game, { ...this.#party, actors }, this.#budget).mayWin;
  }
}
