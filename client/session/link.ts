// The connection to the host. It numbers commands, comes back after a drop, and resends what went unanswered under
// the same numbers, so that the host runs nothing twice.
import {
  CLOSE_CODES,
  type ClientMessage,
  type News,
  type Reply,
  type ServerMessage,
  SUBPROTOCOL,
} from '../../server/protocol/messages.ts';

export type Farewell = keyof typeof CLOSE_CODES;

/** It is `idle` until somebody signs in, as the host would hang up on a visitor who was slow to choose a name. */
export type LinkStatus = 'idle' | 'connecting' | 'connected' | 'reconnecting' | Farewell;

export interface LinkListener {
  status(status: LinkStatus): void;
  news(news: News): void;
  resumed(reply: Reply): void;
}

interface Outgoing {
  readonly text: string;
  readonly settle: (reply?: Reply) => void;
  /** Given when it is first sent, as only then is the token's count known. */
  seq?: number;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
/** A phone that has changed networks gets no word that its socket is dead. */
const SILENCE_MS = 30_000;
const MESSAGE_TOO_BIG = 1009;

export class Link {
  readonly #listener: LinkListener;
  readonly #unanswered: Outgoing[] = [];
  #socket: WebSocket | undefined;
  #token: string | undefined;
  #isReady = false;
  #isRetrying = false;
  #seq = 0;
  #retryMs = FIRST_RETRY_MS;
  /** Counts down to giving up on a silent socket or, with none, to the next attempt. */
  #timer: number | undefined;

  constructor(listener: LinkListener) {
    this.#listener = listener;
    const retryNow = (): void => {
      if (this.#isRetrying && !this.#socket) this.#open();
    };
    addEventListener('online', retryNow);
    addEventListener('offline', () => this.#socket && this.#lost());
    document.addEventListener('visibilitychange', retryNow);
  }

  resume(token: string): void {
    this.#token = token;
    this.#listener.status('connecting');
    this.#open();
  }

  /** `settle` is called once, in order: with the reply, or with nothing if there will never be one. */
  send(text: string, settle: Outgoing['settle']): void {
    const command = { text, settle };
    this.#unanswered.push(command);
    if (this.#isReady) this.#transmit(command);
    else if (!this.#socket && !this.#isRetrying) this.#open();
  }

  #open(): void {
    this.#hangUp();
    const address = new URL('ws?map=1', location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    const socket = new WebSocket(address, SUBPROTOCOL);
    socket.onopen = () => (this.#token ? this.#write({ type: 'resume', token: this.#token }) : this.#becomeReady());
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lost(code);
    this.#socket = socket;
    this.#expectAnswer();
  }

  #becomeReady(): void {
    this.#isReady = true;
    this.#isRetrying = false;
    this.#retryMs = FIRST_RETRY_MS;
    for (const command of this.#unanswered) this.#transmit(command);
    this.#listener.status('connected');
  }

  #transmit(command: Outgoing): void {
    command.seq ??= ++this.#seq;
    this.#write({ type: 'command', seq: command.seq, text: command.text });
  }

  #write(message: ClientMessage): void {
    this.#socket?.send(JSON.stringify(message));
    this.#expectAnswer();
  }

  #expectAnswer(): void {
    this.#timer ??= setTimeout(() => this.#lost(), SILENCE_MS);
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'event') this.#listener.news(message);
    if (message.type !== 'reply') return;
    this.#stopTimer();
    this.#token = message.token ?? this.#token;
    if (this.#isReady) {
      this.#unanswered.shift()?.settle(message);
      if (this.#unanswered.length > 0) this.#expectAnswer();
      return;
    }
    if (message.retry) {
      this.#lost();
      return;
    }
    this.#seq = Math.max(this.#seq, message.lastSeq ?? 0);
    if (message.ok) this.#becomeReady();
    else this.#stop('idle');
    this.#listener.resumed(message);
  }

  #lost(code?: number): void {
    const farewell = (Object.keys(CLOSE_CODES) as Farewell[]).find((name) => CLOSE_CODES[name] === code);
    if (farewell || !this.#token) {
      this.#stop(farewell ?? 'idle');
      return;
    }
    this.#hangUp();
    if (code === MESSAGE_TOO_BIG) this.#abandonCommands();
    this.#isRetrying = true;
    // The scatter keeps a whole class from returning at one instant.
    this.#timer = setTimeout(() => this.#open(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    this.#listener.status('reconnecting');
  }

  #stop(status: LinkStatus): void {
    this.#hangUp();
    this.#token = undefined;
    this.#isRetrying = false;
    this.#abandonCommands();
    this.#listener.status(status);
  }

  #abandonCommands(): void {
    for (const { settle } of this.#unanswered.splice(0)) settle();
  }

  #hangUp(): void {
    this.#stopTimer();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.#isReady = false;
  }
}
