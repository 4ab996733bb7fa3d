// The engine's one step: a game, an actor and an Action in; changes and events out. It does no I/O.

import { contains } from '../world/language/syntax.ts';
import type { Id, Rule, Value } from '../world/world.ts';
import { type Action, applyVerb, bindingsOf, type Command, carryOut } from './action.ts';
import { passTime, setsThePace } from './clock.ts';
import type { Game } from './game.ts';
import { runMoment } from './movement.ts';
import { type Outcome, pastLimit, perform } from './perform.ts';
import { hasFallen, roomOf, winnerOf } from './players.ts';
import { rulebookOf } from './rulebook.ts';
import { exitsOf } from './surroundings.ts';
import { walkAway } from './topics.ts';
import { type CommandContext, NO_COMMAND, type Turn } from './turn.ts';
import { choice } from './verbs/talk.ts';
import { wait } from './verbs/wait.ts';
import { LineLimitError } from './work.ts';

/** A whole command of one action, with all the time that it takes. */
export function step(game: Game, actor: Id, action: Action): Outcome {
  const mark = game.changes.length;
  const outcomes: Outcome[] = [];
  const run = new CommandRun(game, actor, (outcome) => outcomes.push(outcome));
  return game.work.within<Outcome>(
    () => {
      const result = run.act(action);
      run.finish();
      const events = outcomes.flatMap(({ events }) => events);
      return { actor, result, events, fired: outcomes.flatMap(({ fired }) => fired) };
    },
    (message) => {
      game.undoTo(mark);
      return pastLimit(actor, message);
    },
  );
}

/** What would come of an action, without the time that it takes. The game is left as it is. */
export function rehearse(game: Game, actor: Id, action: Action): Outcome {
  const mark = game.changes.length;
  const outcome = perform(game, actor, (turn) => carryOut(turn, action), contextOf(game, actor, action, false));
  game.undoTo(mark);
  return outcome;
}

export function isAnswered(game: Game, actor: Id, action: Action): boolean {
  return rehearse(game, actor, action).result !== 'unhandled';
}

/**
 * A command as it plays out: the `before` rules, its action or those of a list, the `every turn` rules, and the clock.
 * `witness` is shown each part before the next can change what it describes. Run it within a budget of work.
 */
export class CommandRun {
  readonly #game: Game;
  readonly #actor: Id;
  readonly #witness: (outcome: Outcome) => void;
  /** Set from the first action that takes time until `finish`. */
  #begun: { readonly context: CommandContext; readonly action: Action; readonly winner: string } | undefined;
  /** Whether a `before` rule has stopped it, so that the rest of a list should not be tried. */
  isStopped = false;

  constructor(game: Game, actor: Id, witness: (outcome: Outcome) => void) {
    this.#game = game;
    this.#actor = actor;
    this.#witness = witness;
  }

  act(action: Action): Outcome['result'] {
    const context = this.#begin(action);
    if (this.isStopped) return 'refused';
    const outcome = perform(this.#game, this.#actor, (turn) => carryOut(turn, action), context);
    this.#witness(outcome);
    return outcome.result;
  }

  /** The entries of a list as one step, which costs far less. Only for those in which no rule can take a hand. */
  actOnAll(commands: readonly Command[]): void {
    const context = this.#begin({ phrases: [], command: commands[0] });
    const carryOutAll = (turn: Turn): boolean => {
      if (hasFallen(turn.game, turn.actor)) for (const command of commands) carryOut(turn, { phrases: [], command });
      else for (const command of commands) applyVerb(turn, command);
      return true;
    };
    this.#witness(perform(this.#game, this.#actor, carryOutAll, context));
  }

  /** Begins a stock answer, which changes nothing and which rules see as `wait`. Says whether it may be given. */
  idle(): boolean {
    this.#begin(IDLING);
    return !this.isStopped;
  }

  /** Lets `before` rules answer a verb whose noun was not found. They see it as `wait`, and it takes no time. */
  miss(): boolean {
    if (!this.#begun && !hasFallen(this.#game, this.#actor))
      this.#runBefore(IDLING, { ...NO_COMMAND, verb: wait.name }, false);
    return !this.isStopped;
  }

  finish(): void {
    const game = this.#game;
    const actor = this.#actor;
    const begun = this.#begun;
    this.#begun = undefined;
    // An ending is the last thing that its player reads.
    const goesOn = (): boolean => !hasFallen(game, actor) && winnerOf(game) === begun?.winner;
    if (!begun || !goesOn()) return;
    if (rulebookOf(game.world).rules.has('every turn')) this.#runMoment('every turn', begun.action, begun.context);
    const ticked = goesOn() ? passTime(game, actor) : undefined;
    if (ticked) this.#show(ticked);
  }

  #begin(action: Action): CommandContext {
    if (hasFallen(this.#game, this.#actor)) return NO_COMMAND;
    const { phrases, command } = action;
    if (command?.verb !== choice) walkAway(this.#game, this.#actor);
    const takesTime =
      phrases.length > 0 || (command !== undefined && (command.verb.takesTime ?? !command.verb.passive));
    if (this.#begun && this.#begun.context.verb !== verbOf(action)) this.finish();
    const context = contextOf(this.#game, this.#actor, action, takesTime);
    if (!takesTime) return context;
    const isLaterEntry = this.#begun !== undefined;
    this.#begun ??= { context, action, winner: winnerOf(this.#game) };
    this.#runBefore(action, context, isLaterEntry);
    return context;
  }

  /** A list is one command, so only a rule that asks which thing is meant is tried again for its later entries. */
  #runBefore(action: Action, context: CommandContext, isLaterEntry: boolean): void {
    const game = this.#game;
    if (!rulebookOf(game.world).rules.has('before')) return;
    const room = roomOf(game, this.#actor);
    const { result, events } = this.#runMoment('before', action, context, isLaterEntry ? namesAnObject : undefined);
    const hasEnded = events.some(({ type }) => type === 'ended');
    this.isStopped = result === 'refused' || hasEnded || roomOf(game, this.#actor) !== room;
  }

  #runMoment(
    moment: 'before' | 'every turn',
    action: Action,
    context: CommandContext,
    only?: (rule: Rule) => boolean,
  ): Outcome {
    const outcome = perform(
      this.#game,
      this.#actor,
      (turn) => {
        runMoment(turn, moment, bindingsOf(action), only);
        return true;
      },
      context,
    );
    this.#show(outcome);
    return outcome;
  }

  /** A command must not stand without the time that it takes, so a limit that is met here undoes the whole line. */
  #show(outcome: Outcome): void {
    if (outcome.limitMet) throw new LineLimitError(outcome.limitMet);
    this.#witness(outcome);
  }
}

const IDLING: Action = { phrases: [], command: { verb: wait, x: '', y: '', word: '' } };

function namesAnObject({ condition, effect }: Rule): boolean {
  const nodes = condition ? [condition, ...effect] : effect;
  return contains(nodes, (node) => node.type === 'binding' && (node.name === 'X' || node.name === 'Y'));
}

/** A verb of the world's own is named by its words, as a phrase is. */
function verbOf({ phrases, command }: Action): Value {
  if (!command) return phrases[0]?.phrase.words ?? 0;
  return command.verb.name.includes(' ') ? command.verb.words[0] : command.verb.name;
}

function contextOf(game: Game, actor: Id, action: Action, takesTime: boolean): CommandContext {
  const { phrases, command } = action;
  const exits = command?.verb.takesWord === 'exit' ? exitsOf(game, roomOf(game, actor)) : [];
  return {
    verb: verbOf(action),
    way: exits.find(({ name }) => name === command?.word)?.name ?? 0,
    words: command?.verb.topicAfter ? command.word : phrases.find(({ phrase }) => phrase.open)?.rest,
    movesClock: takesTime && setsThePace(game, actor),
  };
}
