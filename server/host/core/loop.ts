// The commit loop. Input that arrives in one turn of the event loop runs in order, as one batch.

import type { Change } from '../../engine/fact.ts';
import type { Details } from '../../protocol/messages.ts';
import { isDamage } from '../../store/inspect.ts';
import { isStoreFailure } from '../../store/sql.ts';
import { Batch, type GameObserver } from './batch.ts';
import type { Context } from './context.ts';
import { Exchange } from './exchange.ts';
import { NotReady } from './not-ready.ts';
import type { RunningGame } from './running-game.ts';
import { noteOutcome, noteUndone } from './sequence.ts';
import type { Answerable, Session } from './session.ts';

/** Each connection gets this many commands in a batch, and then the others get theirs. */
const COMMANDS_IN_A_TURN = 16;
/** The time after which a batch is committed and the rest wait, so that nobody is held up for long. */
const BATCH_MS = 10;
/** In a crowd, commits begin at least this far apart, as one costs much the same however many commands it holds. */
const GATHERING_MS = 4;
/** A commit that serves this many connections shows that there is a crowd. Anybody else is answered at once. */
const FEWEST_IN_A_CROWD = 4;

const NOT_SAVED = 'The server could not save just now, so that did not happen. Please try again in a moment.';
const APOLOGY = 'Sorry, something went wrong on the server. That command was undone, and the fault has been logged.';

/** Why a task came to nothing: it threw, or it may work if it is tried again. */
export type TaskFailure = 'fault' | 'unavailable';

/** The host's features, which are handed in so that the loop depends on none of them. */
export interface LoopParts {
  readonly route: (exchange: Exchange, input: Answerable) => void;
  /** Stores what follows from a task's changes to a game, in the same commit as they are. */
  readonly record: (batch: Batch, running: RunningGame, changes: readonly Change[]) => void;
  readonly observers: readonly GameObserver[];
}

export class CommitLoop {
  readonly counts = { commands: 0, commits: 0, failedCommits: 0, faults: 0 };
  /** False from a failed commit until the next that succeeds. */
  isHealthy = true;
  readonly #context: Context;
  readonly #parts: LoopParts;
  #ready: Session[] = [];
  #isScheduled = false;
  /** By `performance.now()`, as a wait that is only for speed must not depend on the host's clock. */
  #gatherUntilMs = 0;
  #isStopped = false;

  constructor(context: Context, parts: LoopParts) {
    this.#parts = parts;
    this.#context = context;
  }

  wake(session: Session): void {
    if (session.hasTurnComing) return;
    session.hasTurnComing = true;
    this.#ready.push(session);
    this.#schedule();
  }

  /** Runs work that no player asked for, such as a timer's, as a batch of its own. */
  submit(task: (batch: Batch) => void, onUndone?: (why: TaskFailure) => void, heldOpen: readonly unknown[] = []): void {
    if (this.#isStopped) return onUndone?.('unavailable');
    const batch = new Batch(this.#context);
    let outcome: boolean | NotReady | undefined;
    const isCommitted = this.#complete(batch, () => {
      outcome = this.#attempt(batch, () => task(batch));
    });
    if (!isCommitted) return onUndone?.('unavailable');
    if (outcome === undefined) return onUndone?.('fault');
    if (!(outcome instanceof NotReady)) return;
    if (!outcome.until) return onUndone?.('unavailable');
    // The task may need several worlds, and the first must not leave memory while the next is opened.
    void outcome.until.then((world) => this.submit(task, onUndone, [...heldOpen, world]));
  }

  stop(): void {
    this.#isStopped = true;
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    const waitMs = this.#gatherUntilMs - performance.now();
    if (waitMs >= 1) setTimeout(() => this.#runBatch(), waitMs);
    else setImmediate(() => this.#runBatch());
  }

  #runBatch(): void {
    this.#isScheduled = false;
    if (this.#isStopped) return;
    const batch = new Batch(this.#context);
    const exchanges: Exchange[] = [];
    const [beganMs, commitsBefore] = [performance.now(), this.counts.commits];
    let servedCount = 0;
    const isCommitted = this.#complete(batch, () => {
      for (const session of this.#ready) {
        servedCount++;
        session.hasTurnComing = false;
        if (!this.#takeTurn(batch, session, exchanges)) break;
      }
    });
    if (!isCommitted) this.#refuseAll(exchanges);
    if (this.counts.commits > commitsBefore && servedCount >= FEWEST_IN_A_CROWD)
      this.#gatherUntilMs = beganMs + GATHERING_MS;
    const served = this.#ready.slice(0, servedCount);
    this.#ready = this.#ready.slice(servedCount);
    for (const session of served) {
      session.relieve();
      if (session.hasWork) this.wake(session);
    }
    if (this.#ready.length > 0) this.#schedule();
  }

  /** Runs a session's share of commands, and returns whether the batch has time for more. */
  #takeTurn(batch: Batch, session: Session, exchanges: Exchange[]): boolean {
    for (let spent = 0; spent < COMMANDS_IN_A_TURN && session.hasWork; ) {
      const waitMs = session.commandRate.waitMs(batch.uptimeMs);
      if (waitMs > 0) {
        this.#throttle(session, waitMs);
        break;
      }
      const input = session.nextInput();
      if (!input) break;
      if (input.type === 'half-close') {
        // The connection closes after the batch, whether or not that commits.
        queueMicrotask(() => session.hangUp('quit'));
        break;
      }

      const exchange = new Exchange(batch, session, 'seq' in input ? input.seq : undefined);
      exchanges.push(exchange);
      this.#answer(exchange, input);
      session.commandRate.spend(batch.uptimeMs, exchange.cost);
      spent += exchange.cost;
      if (this.#context.clock.uptimeMs() - batch.uptimeMs > BATCH_MS) return false;
    }
    return true;
  }

  #answer(exchange: Exchange, input: Answerable): void {
    const { batch, session, seq } = exchange;
    const { messageCount } = batch;
    this.counts.commands++;
    const hasChanged = this.#attempt(batch, () => {
      this.#parts.route(exchange, input);
      if (!exchange.isDeferred) exchange.sendReply(batch.stateFor(session));
    });
    if (hasChanged === undefined) noteOutcome(refuseUndone(batch, session, seq, APOLOGY), false);
    else if (hasChanged instanceof NotReady) this.#runAgainLater(exchange, input, hasChanged);
    else {
      // Speech is recorded like a change, so that it is never repeated. While nothing can be saved, it goes unrecorded.
      const isLasting = hasChanged || (this.isHealthy && batch.hasToldOthers(session, messageCount));
      if (isLasting || !exchange.isDeferred) noteOutcome(exchange, isLasting);
    }
  }

  #runAgainLater(exchange: Exchange, input: Answerable, { until, message }: NotReady): void {
    const { batch, session, seq } = exchange;
    const again = (later: Exchange): void => this.#parts.route(later, input);
    if (until) {
      // The command is counted, and charged for, when it runs.
      exchange.cost = 0;
      this.counts.commands--;
      batch.run(() => new Exchange(batch, session, seq).defer(() => until, again));
    } else noteOutcome(refuseUndone(batch, session, seq, message), false);
  }

  #throttle(session: Session, waitMs: number): void {
    session.hasTurnComing = true;
    this.#context.clock.after(waitMs, () => {
      session.hasTurnComing = false;
      this.wake(session);
    });
  }

  /** Returns whether a task changed anything. One that was undone gives `NotReady` or, for a fault, nothing. */
  #attempt(batch: Batch, task: () => void): boolean | NotReady | undefined {
    try {
      return batch.run(() => {
        task();
        batch.forEachChangedGame(this.#parts.record);
      });
    } catch (error) {
      if (isStoreFailure(error)) throw error;
      if (error instanceof NotReady) return error;
      this.counts.faults++;
      this.#context.log.error({ err: error }, 'A command failed, and was undone');
      return undefined;
    }
  }

  /** Fills a batch, commits it and speaks; or, failing that, leaves everything as it was and returns false. */
  #complete(batch: Batch, fill: () => void): boolean {
    const { log, onDamage } = this.#context;
    try {
      fill();
      if (batch.commit()) {
        this.counts.commits++;
        if (!this.isHealthy) log.info('The database can be written again');
        this.isHealthy = true;
      }
    } catch (error) {
      batch.rollBack();
      this.counts.failedCommits++;
      if (this.isHealthy)
        log.error({ err: error }, 'A commit failed. Commands that need one are refused until one succeeds');
      this.isHealthy = false;
      if (isDamage(error)) queueMicrotask(() => onDamage(error));
      return false;
    }
    batch.speak(this.#parts.observers);
    return true;
  }

  /** Refuses every command of a failed batch. Even a `look` may have shown something that has now been undone. */
  #refuseAll(exchanges: readonly Exchange[]): void {
    const batch = new Batch(this.#context);
    for (const { session, seq } of exchanges) noteUndone(refuseUndone(batch, session, seq, NOT_SAVED, { retry: true }));
    batch.speak(this.#parts.observers);
  }
}

function refuseUndone(
  batch: Batch,
  session: Session,
  seq: number | undefined,
  reason: string,
  details?: Details,
): Exchange {
  const refusal = new Exchange(batch, session, seq);
  refusal.kind = 'notice';
  refusal.details = details;
  refusal.refuse(reason);
  // Building the State may be the very thing that failed.
  refusal.sendReply(batch.safely(() => batch.stateFor(session)) ?? null);
  return refusal;
}
