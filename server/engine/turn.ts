// The working memory of one step: who acts, what has been reported, and what is still to happen.

import type { Ending } from '../world/language/syntax.ts';
import { WORLD_LIMITS } from '../world/limits.ts';
import { type Exit, type Id, NOBODY, type Rule, type Value } from '../world/world.ts';
import { type Event, isEvent, isWorldsText, type Telling } from './events.ts';
import type { Game } from './game.ts';
import { roomOf } from './players.ts';
import type { Act, Text } from './sentence.ts';
import { COSTS } from './work.ts';

/** Thrown when a world's rules pass a limit. The step is undone, and the player is shown the message. */
export class RuleLimitError extends Error {}

/** The command that a turn is part of, as rules see it. */
export interface CommandContext {
  readonly verb: Value;
  readonly way: Value;
  /** What followed an open phrase, or the topic. */
  readonly words: string | undefined;
  /** Whether a tick will follow it. */
  readonly movesClock: boolean;
}

/** What an actor did, in the meaning of their command that was used. */
export interface Deed {
  /** The things that it was done to. */
  readonly things: readonly Id[];
  /** Whether its verb only shows things. */
  readonly isPassive: boolean;
  /** As a command, in the world's words and never the player's: "wind the winch". */
  readonly worded: () => string;
}

export interface QueuedMove {
  readonly to: Id;
  readonly exit?: Exit;
  /** Set for a move that was made at once, of which only the `enter` rules are still to come. */
  readonly madeFrom?: Id;
}

export const NO_COMMAND: CommandContext = { verb: 0, way: 0, words: undefined, movesClock: false };

export class Turn {
  readonly game: Game;
  readonly actor: Id;
  readonly context: CommandContext;
  /** Where the actor was when the step began. */
  readonly origin: Id;
  readonly events: Event[] = [];
  /** Where the actor is going. Moves wait their turn, so that one pass of rules sees one room. */
  readonly queuedMoves: QueuedMove[] = [];
  readonly fired: Rule[] = [];
  deed: Deed | undefined;
  movesMade = 0;
  steps = 0;
  refused = false;
  /** Set by `STOP` and `REFUSE`, until the pass of rules is over. */
  stopped = false;
  ending: Ending | undefined;
  /** The id of the named ending that `ending` comes from. */
  finish: string | undefined;
  #isPrivate = false;
  #parts: Map<Id, Turn> | undefined;
  /** What `HERE` is, where that is not the actor's room. */
  protected here: Id | undefined;
  /** The thing or copy that the rule now firing is `at`, where there is no actor to have one at hand. */
  focus: Id | undefined;
  /** The turn that this is a part of, which keeps the events and counts the steps. */
  #whole: Turn | undefined;

  /** A turn in which to test a condition that changes nothing. */
  static watching(game: Game, viewer: Id, here: Id | undefined): Turn {
    const turn = new Turn(game, viewer);
    turn.here = here;
    return turn;
  }

  constructor(game: Game, actor: Id, context = NO_COMMAND) {
    this.game = game;
    this.actor = actor;
    this.context = context;
    this.origin = actor === NOBODY ? NOBODY : roomOf(game, actor);
  }

  get room(): Id {
    return this.here ?? roomOf(this.game, this.actor);
  }

  /** Called with each rule's `at`, before its condition is tested. */
  beginRule(_at: Id | undefined): void {}

  /** The turns of those who are told, moved, frozen or killed by a rule. */
  affected(): Turn[] {
    return [this];
  }

  /** The turn of whoever a win is credited to. */
  winner(): Turn | undefined {
    return this;
  }

  /** This turn, or the part of it that befalls another player. */
  turnOf(player: Id): Turn {
    const whole = this.#whole ?? this;
    if (player === whole.actor) return whole;
    whole.#parts ??= new Map();
    const part = whole.#parts.get(player) ?? new Turn(this.game, player, this.context);
    part.#whole = whole;
    whole.#parts.set(player, part);
    return part;
  }

  /** The whole turn, and then its parts. */
  get withParts(): Turn[] {
    const whole = this.#whole ?? this;
    return whole.#parts ? [whole, ...whole.#parts.values()] : [whole];
  }

  forgetParts(): void {
    this.#parts = undefined;
  }

  get isPrivate(): boolean {
    return (this.#whole ?? this).#isPrivate;
  }

  /** Runs `act` and, if `isPrivate`, marks all that the world tells or shows meanwhile as a secret. */
  privately(isPrivate: boolean | undefined, act: () => void): void {
    const whole = this.#whole ?? this;
    const wasPrivate = whole.#isPrivate;
    whole.#isPrivate ||= isPrivate === true;
    act();
    whole.#isPrivate = wasPrivate;
  }

  report(event: Event): void {
    this.game.work.spend(COSTS.event + ('readers' in event ? event.readers.length : 0));
    const marked: Event = this.isPrivate && isWorldsText(event) ? { ...event, isSecret: true } : event;
    if (this.#whole) this.#whole.events.push({ subject: this.actor, ...marked });
    else this.events.push(marked);
  }

  tellEach(readers: readonly Id[], text: Text): void {
    if (text && readers.length > 0) this.report({ type: 'noticed', subject: NOBODY, readers, text });
  }

  tell(text: Text, telling?: Telling): void {
    if (text) this.report({ type: 'told', text, ...telling });
  }

  /** Reports an act, which the room sees too. */
  did(act: Act): void {
    this.report({ type: 'did', room: this.room, act });
  }

  refuse(why: Text | Event): void {
    this.refused = true;
    if (isEvent(why)) this.report(why);
    else this.tell(why);
  }

  spendStep(): void {
    if (++(this.#whole ?? this).steps <= WORLD_LIMITS.ruleSteps) return;
    const limit = WORLD_LIMITS.ruleSteps.toLocaleString('en');
    throw new RuleLimitError(`This world's rules passed the limit of ${limit} steps, so nothing happened.`);
  }
}
