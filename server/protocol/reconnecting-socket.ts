// One socket after another: it dials, notices silence, and waits longer each time before it dials again.
import type { ClientMessage, ServerMessage } from './messages.ts';

export interface SocketListener {
  message(message: ServerMessage): void;
  closed(code?: number): void;
}

export interface Socket {
  send(message: ClientMessage): void;
  close(): void;
}

/** The little that differs between a browser, Node and a test. */
export interface Platform {
  dial(listener: SocketListener): Socket;
  /** Returns a function that cancels it. */
  after?(ms: number, act: () => void): () => void;
  random?(): number;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const CONNECTING_MS = 15_000;
/** A phone that has changed networks gets no word that its socket is dead, so silence is tested with a ping. */
const PING_WHEN_IDLE_MS = 10_000;
const PING_WHEN_WAITING_MS = 1500;
const PONG_MS = 5000;

function after(ms: number, act: () => void): () => void {
  const timer = setTimeout(act, ms);
  return () => clearTimeout(timer);
}

export class ReconnectingSocket {
  readonly #platform: Required<Platform>;
  readonly #listener: SocketListener;
  #socket: Socket | undefined;
  #retryMs = FIRST_RETRY_MS;
  #isAwaitingPong = false;
  #cancelTimer: (() => void) | undefined;

  /** The listener hears only the latest socket, and is told that it has closed if it stays silent. */
  constructor(platform: Platform, listener: SocketListener) {
    this.#platform = { after, random: Math.random, ...platform };
    this.#listener = listener;
  }

  get hasSocket(): boolean {
    return this.#socket !== undefined;
  }

  dial(): void {
    const socket = this.#platform.dial({
      message: (message) => {
        if (socket !== this.#socket) return;
        this.#isAwaitingPong = false;
        this.#listener.message(message);
      },
      closed: (code) => socket === this.#socket && this.#listener.closed(code),
    });
    this.#socket = socket;
    this.#setTimer(CONNECTING_MS, () => this.#listener.closed());
  }

  send(message: ClientMessage): void {
    this.#socket?.send(message);
  }

  watchForSilence(isAnswerDue: boolean): void {
    if (!this.#isAwaitingPong)
      this.#setTimer(isAnswerDue ? PING_WHEN_WAITING_MS : PING_WHEN_IDLE_MS, () => this.ping());
  }

  ping(): void {
    if (this.#isAwaitingPong) return;
    this.#isAwaitingPong = true;
    this.#setTimer(PONG_MS, () => this.#listener.closed());
    this.send({ type: 'ping' });
  }

  hangUp(): void {
    const socket = this.#socket;
    this.#cancelTimer?.();
    this.#socket = undefined;
    this.#isAwaitingPong = false;
    socket?.close();
  }

  backOff(retry: () => void): void {
    // The scatter keeps a whole class from returning at one instant.
    this.#setTimer(this.#retryMs * (0.5 + this.#platform.random() / 2), retry);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }

  resetBackOff(): void {
    this.#retryMs = FIRST_RETRY_MS;
  }

  #setTimer(ms: number, act: () => void): void {
    this.#cancelTimer?.();
    this.#cancelTimer = this.#platform.after(ms, act);
  }
}
