// A client's conversation with a server, which outlives any one connection. Each command runs exactly once.
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { CLOSE_CODES, type ClientMessage, type News, type Reply, SUBPROTOCOL } from '../../protocol/messages.ts';
import { TOO_BIG } from '../web/close-codes.ts';
import { readFrame } from './frames.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const PATIENCE_MS = 300_000;
const PING_MS = 15_000;

const DISMISSALS: ReadonlyMap<number, string> = new Map([
  [CLOSE_CODES.replaced, 'You signed in somewhere else.'],
  [CLOSE_CODES.removed, 'The server removed you.'],
  [CLOSE_CODES.limit, 'The server closed the connection at one of its limits.'],
]);

const CAUSES: ReadonlyMap<string | undefined, string> = new Map([
  ['ECONNREFUSED', 'nothing is listening there'],
  ['HPE_INVALID_CONSTANT', 'it does not speak HTTP. If that is the telnet port, use the web port instead'],
]);

interface Unanswered {
  /** Absent while it is the greeting that is awaited. */
  readonly command?: ClientMessage;
  readonly isSecret?: boolean;
  readonly settle: () => void;
}

export class Link {
  /** Resolves once the server has greeted us. */
  readonly greeted: Promise<void>;
  readonly #url: string;
  readonly #show: (message: Reply | News) => void;
  readonly #leaving = new AbortController();
  #socket: WebSocket | undefined;
  #phase: 'away' | 'resuming' | 'ready' = 'away';
  #token: string | undefined;
  #seq = 0;
  #wantsSecret = false;
  #unanswered: Unanswered | undefined;
  #failure: Error | undefined;

  constructor(url: string, show: (message: Reply | News) => void) {
    this.#url = url;
    this.#show = show;
    this.greeted = new Promise((settle) => {
      this.#unanswered = { settle };
    });
  }

  get isSignedIn(): boolean {
    return this.#token !== undefined;
  }

  /** Resolves when the player quits or leaves, and rejects when the conversation ends any other way. */
  async run(): Promise<void> {
    const { signal } = this.#leaving;
    let waitedMs = 0;
    while (!signal.aborted) {
      const { code, error } = await this.#connectOnce();
      const wasReady = this.#phase === 'ready';
      this.#phase = 'away';
      if (this.#failure) throw this.#failure;
      if (signal.aborted || code === CLOSE_CODES.quit) return;
      if (DISMISSALS.has(code)) throw new Error(DISMISSALS.get(code));
      if (wasReady && !this.isSignedIn) throw new Error('The connection was lost before you had signed in.');
      if (!this.isSignedIn || waitedMs > PATIENCE_MS) {
        throw new Error(`Could not connect to ${this.#url}: ${error ?? 'the server hung up'}.`);
      }
      if (wasReady) {
        waitedMs = 0;
        this.#noteLoss(code);
      }
      // The jitter spreads out a crowd that was dropped all at once.
      const delayMs = Math.min(FIRST_RETRY_MS + waitedMs, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
      waitedMs += delayMs;
      await sleep(delayMs, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Resolves once the command is answered. Await it before the next, whose meaning depends on that answer. */
  command(text: string): Promise<void> {
    return new Promise((settle) => {
      const command = { type: 'command', seq: ++this.#seq, text } as const;
      this.#unanswered = { command, isSecret: this.#wantsSecret, settle };
      if (this.#phase === 'ready') this.#send(command);
    });
  }

  leave(): void {
    this.#leaving.abort();
    this.#socket?.terminate();
  }

  #connectOnce(): Promise<{ code: number; error?: string }> {
    const socket = new WebSocket(this.#url, SUBPROTOCOL, { handshakeTimeout: PING_MS });
    this.#socket = socket;
    let error: string | undefined;
    let hasAnswered = true;
    const pings = setInterval(() => {
      if (!hasAnswered) socket.terminate();
      else if (socket.readyState === WebSocket.OPEN) socket.ping();
      hasAnswered = false;
    }, PING_MS);

    return new Promise((resolve) => {
      socket
        .on('message', (data) => {
          hasAnswered = true;
          this.#hear(readFrame(data.toString()));
        })
        .on('pong', () => {
          hasAnswered = true;
        })
        .on('error', (cause: NodeJS.ErrnoException) => {
          error = CAUSES.get(cause.code) ?? cause.message.trim();
        })
        .on('close', (code) => {
          clearInterval(pings);
          resolve({ code, error });
        });
    });
  }

  #hear(message: Reply | News | undefined): void {
    if (!message) return;
    const isGreeting = this.#phase === 'away' && message.type === 'event' && Boolean(message.prompt);
    if (isGreeting && this.#token !== undefined) {
      this.#phase = 'resuming';
      this.#send({ type: 'resume', token: this.#token });
      return;
    }
    this.#show(message);
    this.#token = message.token ?? this.#token;
    if (isGreeting) this.#becomeReady();
    if (message.type === 'event') return;

    this.#wantsSecret = message.secret;
    if (this.#phase === 'ready') this.#settle();
    else if (message.ok) this.#becomeReady();
    else if (message.retry) this.#socket?.terminate();
    else {
      // Lines typed ahead were meant for the game, and must not be taken for a name and a password.
      this.#failure = new Error('The server no longer knows this session. Connect again, and sign in.');
      this.leave();
    }
  }

  #becomeReady(): void {
    this.#phase = 'ready';
    // A password is not sent again: the question that it answered went with the old connection.
    if (this.#unanswered?.command && !this.#unanswered.isSecret) this.#send(this.#unanswered.command);
    else this.#settle();
  }

  #noteLoss(code: number): void {
    const cause = code === TOO_BIG ? 'That line was too long for the server.' : 'The connection was lost.';
    this.#show({ type: 'event', kind: 'notice', text: `${cause} Reconnecting...\n` });
    if (code === TOO_BIG) this.#settle();
  }

  #settle(): void {
    this.#unanswered?.settle();
    this.#unanswered = undefined;
  }

  #send(message: ClientMessage): void {
    this.#socket?.send(JSON.stringify(message));
  }
}
