// One connection's conversation: its queue of input, and where it stands.

import type { Charts } from '../../mapping/chart.ts';
import type { News, Preferences, Reply } from '../../protocol/messages.ts';
import type { State } from '../../protocol/state.ts';
import type { TokenProgress } from '../../store/tokens.ts';
import { counted } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import type { Limits } from '../contract/limits.ts';
import type { Farewell, HostConnection, Input, Peer } from '../contract/peer.ts';
import { TokenBucket } from '../security/token-bucket.ts';
import type { Clock } from './clock.ts';
import type { EventIds } from './event-ids.ts';
import type { Exchange } from './exchange.ts';
import { notice } from './messages.ts';
import { isDozing, type Player } from './player.ts';
import type { RunningGame } from './running-game.ts';

/** Something that the next line answers, in place of being a command. */
export interface Question {
  readonly prompt: string;
  readonly secret?: boolean;
  readonly answer: (exchange: Exchange, line: string) => void;
}

/** The second half of a command that had to wait, for a hash or a search. */
export interface Continuation {
  readonly type: 'continue';
  readonly seq: number | undefined;
  readonly run: (exchange: Exchange) => void;
}

export type Answerable = Exclude<Input, { type: 'half-close' }> | Continuation;

export interface SessionHooks {
  readonly limits: Limits;
  readonly clock: Clock;
  readonly eventIds: EventIds;
  /** The session has input to run. */
  ready(session: Session): void;
  /** The client has confirmed events, some of which wait in the store. */
  receivedStored(player: Player): void;
  closed(session: Session): void;
}

const NO_PREFERENCES: Preferences = {};

export class Session implements HostConnection {
  readonly peer: Peer;
  readonly commandRate: TokenBucket;
  // Change the fields below with `Batch.set`.
  player: Player | undefined;
  question: Question | undefined;
  token: TokenProgress | undefined;
  /** The token that the client asked to be given, if the line that is running earns one. */
  nextToken: string | undefined;
  /** While a command waits, later lines wait behind it. */
  isWaiting = false;
  /** Set once the session is to be closed, so that nothing more in its queue runs. */
  isClosing = false;

  /** Whether the session is in the commit loop's queue, or will once its rate allows. */
  hasTurnComing = false;
  /** Messages for the current batch, delivered together after the commit. */
  outbox: (Reply | News)[] | undefined;
  // The times below are uptimes.
  signInBy: number;
  closedAt: number | undefined;
  /** When the client was asked to confirm its events, if it has not yet answered. */
  receiptAskedAt: number | undefined;
  receiptCameAt = Number.NEGATIVE_INFINITY;
  readonly #hooks: SessionHooks;
  #queue: (Input | Continuation)[] = [];
  #isPaused = false;
  #hasBeenWarned = false;

  constructor(peer: Peer, hooks: SessionHooks) {
    const { commandBurst, commandsPerSecond, signInSeconds } = hooks.limits;
    this.peer = peer;
    this.commandRate = new TokenBucket(commandBurst, commandsPerSecond);
    this.signInBy = hooks.clock.uptimeMs() + signInSeconds * 1000;
    this.#hooks = hooks;
  }

  get preferences(): Preferences {
    return this.player?.preferences ?? NO_PREFERENCES;
  }

  get playerName(): string | undefined {
    return this.player?.account.name;
  }

  get lastEventSent(): number {
    return this.player?.inbox.sentUpTo ?? 0;
  }

  get isOpen(): boolean {
    return !this.isClosing && this.closedAt === undefined;
  }

  get hasWork(): boolean {
    return this.#queue.length > 0 && !this.isWaiting && this.isOpen;
  }

  get prompt(): string {
    const { isClosing, question, player } = this;
    if (isClosing) return '';
    const running = player?.presence?.running;
    return question?.prompt ?? running?.kind.prompt(running) ?? (player && isDozing(player) ? 'Asleep> ' : 'Lobby> ');
  }

  /** The player's State now. `charts` lets everyone in one game share the work of mapping it. */
  currentState(charts?: Charts): State | null {
    const { player } = this;
    return player?.presence ? this.stateIn(player.presence.running, player.entity, charts) : null;
  }

  /** What its player can see of a game, whether or not they are awake there. */
  stateIn(running: RunningGame, entity: Id, charts?: Charts): State | null {
    return this.peer.wantsState ? running.kind.state(running, entity, this.peer.wantsMap, charts) : null;
  }

  deliver(messages: readonly (Reply | News)[]): void {
    const { peer, player } = this;
    peer.deliver(messages);
    if (!player || player.inbox.sentUpTo === player.inbox.newestId) return;
    player.inbox.sentUpTo = player.inbox.newestId;
    if (peer.askForReceipt) return;
    if (!peer.resumable) player.inbox.clear();
    this.received(player.inbox.sentUpTo);
  }

  /** Sends an event that is about this connection alone, and so is never sent again. */
  deliverAside(event: News): void {
    this.peer.deliver([this.player ? this.#hooks.eventIds.number(event) : event]);
  }

  askForReceipt(): void {
    if (!this.player || !this.isOpen) return;
    const { sentUpTo } = this.player.inbox;
    this.receiptAskedAt ??= this.#hooks.clock.uptimeMs();
    if (this.peer.askForReceipt) this.peer.askForReceipt(sentUpTo);
    else this.received(sentUpTo);
  }

  received(eventId: number): void {
    const { player } = this;
    if (!player) return;
    const { inbox } = player;
    this.receiptAskedAt = undefined;
    this.receiptCameAt = this.#hooks.clock.uptimeMs();
    if (eventId <= inbox.receivedUpTo) return;
    inbox.confirm(eventId);
    if (inbox.hasStored) this.#hooks.receivedStored(player);
  }

  submit(input: Input): boolean {
    // What is sent to a closing session is dropped rather than held back, so that its socket can drain and close.
    if (this.closedAt !== undefined) return true;
    const { maxQueuedLines } = this.#hooks.limits;
    this.#queue.push(input);
    this.#hooks.ready(this);
    this.#isPaused = this.#queue.length >= maxQueuedLines;
    if (this.#isPaused && !this.#hasBeenWarned && Number.isFinite(this.#hooks.limits.commandsPerSecond)) {
      this.#hasBeenWarned = true;
      const text = `${counted(maxQueuedLines, 'line')} are waiting, which is the limit. More will be read as they run.`;
      this.deliverAside(notice(text));
    }
    return !this.#isPaused;
  }

  nextInput(): Input | Continuation | undefined {
    return this.#queue.shift();
  }

  /** Lets the transport read again, once half of a full queue has cleared. */
  relieve(): void {
    if (!this.#isPaused || this.#queue.length > this.#hooks.limits.maxQueuedLines / 2) return;
    this.#isPaused = false;
    this.peer.resumeReading();
  }

  continueWith(continuation: Continuation): void {
    if (this.closedAt !== undefined) return;
    this.isWaiting = false;
    this.#queue.unshift(continuation);
    this.#hooks.ready(this);
  }

  hangUp(farewell: Farewell): void {
    if (this.closedAt !== undefined) return;
    this.hungUp();
    this.peer.close(farewell);
  }

  hungUp(): void {
    if (this.closedAt !== undefined) return;
    this.closedAt = this.#hooks.clock.uptimeMs();
    this.#queue = [];
    this.#hooks.closed(this);
  }
}
