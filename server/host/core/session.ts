// One connection's conversation: its queue of input, and where it stands.

import type { Charts } from '../../atlas/chart.ts';
import type { News, Preferences, Reply } from '../../protocol/messages.ts';
import type { State } from '../../protocol/state.ts';
import { partyOf } from '../../seat/party.ts';
import type { TokenProgress } from '../../store/tokens.ts';
import { counted } from '../../world/text.ts';
import type { Limits } from '../contract/limits.ts';
import type { Farewell, HostConnection, Input, Peer } from '../contract/peer.ts';
import { Bucket } from '../security/bucket.ts';
import type { Clock } from './clock.ts';
import type { Exchange } from './exchange.ts';
import { notice } from './messages.ts';
import { isDozing, type Player } from './player.ts';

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
  /** The session has input to run. */
  ready(session: Session): void;
  closed(session: Session): void;
}

const NO_PREFERENCES: Preferences = {};

export class Session implements HostConnection {
  readonly peer: Peer;
  readonly commandRate: Bucket;
  // These are changed with `Batch.set`.
  player: Player | undefined;
  question: Question | undefined;
  token: TokenProgress | undefined;
  /** The token that the client asked to be given, if the line that is running earns one. */
  nextToken: string | undefined;
  /** While a command waits, later lines wait behind it. */
  isWaiting = false;
  /** Set once it is to be hung up on, so that nothing more in its queue runs. */
  isClosing = false;

  /** Whether it stands in the commit loop's queue, or will once its rate allows. */
  hasTurnComing = false;
  /** Messages for the current batch, delivered together after the commit. */
  outbox: (Reply | News)[] | undefined;
  // These two are uptimes.
  signInBy: number;
  closedAt: number | undefined;
  readonly #hooks: SessionHooks;
  #queue: (Input | Continuation)[] = [];
  #isPaused = false;
  #hasBeenWarned = false;

  constructor(peer: Peer, hooks: SessionHooks) {
    const { commandBurst, commandsPerSecond, signInSeconds } = hooks.limits;
    this.peer = peer;
    this.commandRate = new Bucket(commandBurst, commandsPerSecond);
    this.signInBy = hooks.clock.uptimeMs() + signInSeconds * 1000;
    this.#hooks = hooks;
  }

  get preferences(): Preferences {
    return this.player?.preferences ?? NO_PREFERENCES;
  }

  get playerName(): string | undefined {
    return this.player?.account.name;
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
    return question?.prompt ?? player?.presence?.seat.prompt ?? (player && isDozing(player) ? 'Asleep> ' : 'Lobby> ');
  }

  /** `charts` is for sharing the work with others in the game, at the same moment. */
  currentState(charts?: Charts): State | null {
    const presence = this.player?.presence;
    if (!presence || !this.peer.wantsState) return null;
    const { seat, running } = presence;
    const state = seat.state(running.label);
    if (!this.peer.wantsMap) return state;
    // Not a spread, for the reason given at `withState`.
    return Object.assign(state, {
      map: charts?.of(seat.actor) ?? seat.chart(),
      party: partyOf(seat.game, seat.actor, running),
    });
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
      this.peer.deliver([notice(text)]);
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
