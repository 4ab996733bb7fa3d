// The working memory of one step: who acts, what has been reported, and what is still to happen.

import { WORLD_LIMITS } from '../world/limits.ts';
import type { Exit, Id, Rule } from '../world/world.ts';
import type { Event } from './events.ts';
import type { Game } from './game.ts';
import { roomOf } from './players.ts';
import { COSTS } from './work.ts';

/** Thrown when a world's rules pass a limit. The step is undone, and the player is shown the message. */
export class RuleLimitError extends Error {}

export class Turn {
  readonly game: Game;
  readonly actor: Id;
  /** Where the actor was when the step began. */
  readonly origin: Id;
  readonly events: Event[] = [];
  /** Where the actor is going. Moves wait their turn, so that one pass of rules sees one room. */
  readonly queuedMoves: { readonly to: Id; readonly exit?: Exit }[] = [];
  readonly fired: Rule[] = [];
  movesMade = 0;
  steps = 0;
  refused = false;
  /** Set by `STOP` and `REFUSE`, until the pass of rules is over. */
  stopped = false;
  ended = false;

  constructor(game: Game, actor: Id) {
    this.game = game;
    this.actor = actor;
    this.origin = roomOf(game, actor);
  }

  get room(): Id {
    return roomOf(this.game, this.actor);
  }

  report(event: Event): void {
    this.game.work.spend(COSTS.event);
    this.events.push(event);
  }

  tell(text: string): void {
    if (text) this.report({ type: 'told', text });
  }

  /** Reports an act as "You VERB REST.", which the room sees too. */
  did(verb: string, rest: string): void {
    this.report({ type: 'did', room: this.room, verb, rest });
  }

  refuse(why: string | Event): void {
    this.refused = true;
    if (typeof why === 'string') this.tell(why);
    else this.report(why);
  }

  spendStep(): void {
    if (++this.steps <= WORLD_LIMITS.ruleSteps) return;
    const limit = WORLD_LIMITS.ruleSteps.toLocaleString('en');
    throw new RuleLimitError(`This world's rules passed the limit of ${limit} steps, so nothing happened.`);
  }
}
