// Commit, then speak. A batch gathers changes and messages, and sends the messages only once the changes are stored.

import type { Change } from '../../engine/fact.ts';
import type { Game } from '../../engine/game.ts';
import type { News, NumberedNews, Reply } from '../../protocol/messages.ts';
import type { State } from '../../protocol/state.ts';
import type { Farewell } from '../contract/peer.ts';
import { withoutImpostors } from '../security/impostors.ts';
import type { Context } from './context.ts';
import type { Inbox } from './inbox.ts';
import type { RunningGame } from './running-game.ts';
import type { Session } from './session.ts';

/** Adds a message to those that a batch is about to deliver. */
export type Post = (session: Session, message: Reply | News) => void;

/** Called after the commit for each game that the batch changed, while `game.changes` still holds those changes. */
export type GameObserver = (batch: Batch, running: RunningGame, post: Post) => void;

interface Edit {
  readonly running: RunningGame;
  readonly game: Game;
  /** The length of `game.changes` before the edit. */
  readonly mark: number;
}

/** Nothing that the host holds in memory may change except through a batch, which can take every change back. */
export class Batch {
  readonly context: Context;
  /** The date, for what is stored or shown. */
  readonly now: number;
  /** For deadlines, rates and intervals, as the date can jump. */
  readonly uptimeMs: number;
  readonly #undos: (() => void)[] = [];
  readonly #afterCommit: (() => void)[] = [];
  readonly #games = new Map<Game, RunningGame>();
  /** Recipients and messages are two parallel lists, which saves a crowded room an object for each line heard. */
  readonly #recipients: Session[] = [];
  readonly #messages: (Reply | News)[] = [];
  /** The inbox that each event was added to, in order. */
  readonly #inboxes: Inbox[] = [];
  /** For each session that was given its State in this batch, the length of `game.changes` then. */
  readonly #changesKnown = new Map<Session, number>();
  /** The games that the current task has edited. */
  #edits: Edit[] = [];
  /** A roomful is sent the same message one after another, and it is vetted once for them all. */
  #vetted: { sent: Reply | News; running: RunningGame | undefined; safe: Reply | News } | undefined;

  /** The last event that was numbered, so that a roomful shares one copy. */
  #numbered: { event: News; copy: NumberedNews } | undefined;

  constructor(context: Context) {
    this.context = context;
    this.now = context.clock.now();
    this.uptimeMs = context.clock.uptimeMs();
  }

  set<Target extends object, Key extends keyof Target>(target: Target, key: Key, value: Target[Key]): void {
    const before = target[key];
    if (before === value) return;
    this.#undos.push(() => {
      target[key] = before;
    });
    target[key] = value;
  }

  /** Registers how to undo a change that `set` and `setEntry` cannot make. */
  onUndo(undo: () => void): void {
    this.#undos.push(undo);
  }

  /** Sets an entry of a map or, with no value, deletes it. */
  setEntry<Key, Value>(map: Map<Key, Value>, key: Key, value: Value | undefined): void {
    const assign = (to: Value | undefined): unknown => (to === undefined ? map.delete(key) : map.set(key, to));
    const before = map.get(key);
    this.#undos.push(() => assign(before));
    assign(value);
  }

  /** Call this before changing a game. Its changes are then stored, or undone, with the task. */
  edit(running: RunningGame): Game {
    const { game } = running;
    if (!this.#edits.some((edit) => edit.game === game)) this.#edits.push({ running, game, mark: game.changes.length });
    return game;
  }

  /** Each game that the current task has changed so far, with those changes. */
  forEachChangedGame(visit: (batch: Batch, running: RunningGame, changes: readonly Change[]) => void): void {
    for (const { running, game, mark } of this.#edits) {
      if (game.changes.length > mark && running.game === game && !running.isDeleted)
        visit(this, running, game.changes.slice(mark));
    }
  }

  /** A session's State, for a message that will carry it. It is then not pushed again for the same changes. */
  stateFor(session: Session): State | null {
    if (!session.peer.wantsState) return null;
    const state = session.currentState();
    if (this.context.staleStates.delete(session)) this.onUndo(() => this.context.staleStates.add(session));
    const known = state && session.player?.presence?.running.game.changes.length;
    if (known) this.#changesKnown.set(session, known);
    else this.#changesKnown.delete(session);
    return state;
  }

  changesKnownTo(session: Session): number {
    return this.#changesKnown.get(session) ?? 0;
  }

  /** An event with text goes through its player's inbox, unless it has an id already. */
  send(session: Session, message: Reply | News): void {
    const safe = this.#vet(message, session);
    const inbox = session.player?.inbox;
    const isNew = inbox && safe.type === 'event' && safe.text !== '' && safe.id === undefined;
    this.#recipients.push(session);
    this.#messages.push(isNew ? this.keep(inbox, safe) : safe);
  }

  /** Numbers an event and adds it to an inbox, without sending it. */
  keep(inbox: Inbox, event: News): NumberedNews {
    const { eventIds } = this.context;
    const known = this.#numbered?.event === event ? this.#numbered.copy : undefined;
    const copy = known?.id === eventIds.latest && known.id > inbox.newestId ? known : eventIds.number(event);
    if (copy !== known) this.#numbered = { event, copy };
    inbox.add(copy);
    this.#inboxes.push(inbox);
    return copy;
  }

  get messageCount(): number {
    return this.#messages.length;
  }

  /** Whether any message after the first `count` is for somebody else. */
  hasToldOthers(session: Session, count: number): boolean {
    for (let index = count; index < this.#recipients.length; index++)
      if (this.#recipients[index] !== session) return true;
    return false;
  }

  /** Runs after the messages are delivered, and not at all if the task or the batch fails. */
  afterCommit(act: () => void): void {
    this.#afterCommit.push(act);
  }

  close(session: Session, farewell: Farewell): void {
    this.set(session, 'isClosing', true);
    this.afterCommit(() => session.hangUp(farewell));
  }

  /** Runs a task whole or not at all, and says whether it changed anything that is stored. Its error is thrown on. */
  run(task: () => void): boolean {
    const undos = this.#undos.length;
    const messages = this.#messages.length;
    const kept = this.#inboxes.length;
    const acts = this.#afterCommit.length;
    this.#edits = [];
    let hasWritten: boolean;
    try {
      hasWritten = this.context.store.sql.attempt(task);
    } catch (error) {
      for (const { game, mark } of this.#edits) game.undoTo(mark);
      for (const undo of this.#undos.splice(undos).reverse()) undo();
      for (const inbox of this.#inboxes.splice(kept)) inbox.removeNewest();
      this.#recipients.length = this.#messages.length = messages;
      this.#afterCommit.length = acts;
      throw error;
    }
    for (const { running, game } of this.#edits) this.#games.set(game, running);
    for (const edit of this.#edits) hasWritten = this.#store(edit) || hasWritten;
    return hasWritten;
  }

  /** Says whether there was anything to write. If this throws, nobody has been told anything: call `rollBack`. */
  commit(): boolean {
    return this.context.store.sql.commit();
  }

  /** Delivers the batch's messages. Call it only after `commit`. */
  speak(observers: readonly GameObserver[]): void {
    const addressed: Session[] = [];
    const post: Post = (session, message) => {
      if (session.outbox) session.outbox.push(message);
      else {
        session.outbox = [message];
        addressed.push(session);
      }
    };
    this.#messages.forEach((message, index) => {
      post(this.#recipients[index] as Session, message);
    });
    for (const [game, running] of this.#games) {
      if (game === running.game && game.changes.length > 0) {
        for (const observe of observers) this.safely(() => observe(this, running, post));
      }
      game.settle();
      if (running.present.size === 0 && this.context.running.get(running.id) === running)
        this.context.running.delete(running.id);
    }
    for (const session of addressed) {
      const messages = session.outbox ?? [];
      session.outbox = undefined;
      if (session.closedAt === undefined) this.safely(() => session.deliver(messages));
    }
    for (const inbox of this.#inboxes) inbox.trim(this.context.limits.maxKeptEvents);
    for (const act of this.#afterCommit) this.safely(act);
  }

  rollBack(): void {
    for (const game of this.#games.keys()) game.undoTo(0);
    for (const undo of this.#undos.reverse()) undo();
    for (const inbox of this.#inboxes) inbox.removeNewest();
    this.context.store.sql.rollBack();
  }

  /** Logs any error, so that a fault in telling one player does not keep the news from the rest. */
  safely<Result>(act: () => Result): Result | undefined {
    try {
      return act();
    } catch (error) {
      this.context.log.error({ err: error }, 'A player could not be told what happened');
      return undefined;
    }
  }

  #vet(sent: Reply | News, { player }: Session): Reply | News {
    const running = player?.presence?.running;
    if (this.#vetted?.sent === sent && this.#vetted.running === running) return this.#vetted.safe;
    const safe = withoutImpostors(sent, (reach) => {
      const speakers = reach === 'nearby' && running ? running.present : this.context.players;
      // Alone, a player may share a name with a character, whose words stay exact.
      const alone = running?.present.size === 1 ? player : undefined;
      return [...speakers.values()].filter((speaker) => speaker !== alone).map(({ account }) => account.name);
    });
    this.#vetted = { sent, running, safe };
    return safe;
  }

  /** Writes a game's changes after each task, so that the next task's queries see them. */
  #store({ running, game, mark }: Edit): boolean {
    const { changes } = game;
    if (changes.length === mark || running.isDeleted || running.game !== game) return false;
    for (const { after } of changes.slice(mark)) this.context.store.facts.write(running.id, after);
    return true;
  }
}
