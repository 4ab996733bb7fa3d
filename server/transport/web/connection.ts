// Joins one WebSocket to the host. Its two kinds, JSON and plain text, differ only in what a frame holds.
import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import type { Farewell, HostApi, HostConnection, Input } from '../../host/contract/peer.ts';
import { CLOSE_CODES, GOING_AWAY, type News, type Reply } from '../../protocol/messages.ts';
import type { Bytes } from '../bytes.ts';
import { Connection } from '../connection.ts';
import { textFrame } from './text-frame.ts';

/** What frames mean on one connection. */
export interface Framing {
  /** Whether it carries State, `seq` and tokens. */
  readonly isStructured: boolean;
  read(frame: string, isBinary: boolean): Frame;
  write(messages: readonly (Reply | News)[], connection: HostConnection): Bytes;
}

/** A frame's first input with the rest of the frame, if there is more; or else the frame that answers it without the host. */
export type Frame = { readonly input: Input; readonly rest?: string } | { readonly answer: string };

export interface AcceptedSocket {
  readonly webSocket: WebSocket;
  /** The TCP or TLS socket beneath the WebSocket. */
  readonly socket: Duplex;
  readonly address: string;
  readonly wantsMap: boolean;
  readonly wantsPages: boolean;
  readonly wantsBlocks: boolean;
}

export class WebConnection extends Connection {
  readonly resumable: boolean;
  readonly wantsState: boolean;
  readonly wantsMap: boolean;
  readonly wantsPages: boolean;
  readonly wantsBlocks: boolean;
  readonly declaresScreenReader = false;
  readonly #webSocket: WebSocket;
  readonly #framing: Framing;
  readonly #keepAliveMs: number;
  /** Frames that had already left the socket when the host asked for no more. */
  readonly #backlog: { frame: string; isBinary: boolean }[] = [];
  #hasBeenHeard = true;
  #checkAt: number;

  constructor(accepted: AcceptedSocket, framing: Framing, host: HostApi, log: Logger) {
    super(accepted.socket, accepted.address, host, log);
    this.resumable = framing.isStructured;
    this.wantsState = framing.isStructured;
    this.wantsMap = framing.isStructured && accepted.wantsMap;
    this.wantsPages = accepted.wantsPages;
    this.wantsBlocks = accepted.wantsBlocks || !framing.isStructured;
    this.#webSocket = accepted.webSocket;
    this.#framing = framing;
    this.#keepAliveMs = host.limits.keepAliveSeconds * 1000;
    // A crowd that arrived together, as after a restart, is spread out.
    this.#checkAt = performance.now() + Math.random() * this.#keepAliveMs;

    this.#webSocket
      .on('message', (data, isBinary) => {
        this.#hasBeenHeard = true;
        if (this.isOpen) this.#backlog.push({ frame: data.toString(), isBinary });
        this.read();
      })
      .on('pong', (data) => {
        this.#hasBeenHeard = true;
        if (data.length > 0) this.hostConnection.received(Number(data.toString()) || 0);
      })
      .on('ping', (data) => {
        // Pongs are so short that, unread, they would take far more memory than the cap counts.
        if (this.isOpen && !this.socket.writableNeedDrain) this.#webSocket.pong(data);
      });
  }

  /** A pong repeats its ping, and cannot come before the frames ahead of that ping have arrived. */
  askForReceipt(eventId: number): void {
    if (this.isOpen) this.#webSocket.ping(`${eventId}`);
  }

  /** Pings, or hangs up if the last ping brought nothing. A client that we are not reading cannot be blamed. */
  checkAlive(now: number): void {
    if (now < this.#checkAt || !this.isOpen) return;
    this.#checkAt = now + this.#keepAliveMs;
    if (!this.#hasBeenHeard && !this.#webSocket.isPaused) {
      this.abandon('it did not answer a ping');
      return;
    }
    this.#hasBeenHeard = false;
    this.askForReceipt(this.hostConnection.lastEventSent);
  }

  protected read(): void {
    while (this.isReading) {
      const next = this.#backlog.shift();
      if (!next) {
        if (this.#webSocket.isPaused) this.#webSocket.resume();
        return;
      }
      const reading = this.#framing.read(next.frame, next.isBinary);
      if ('answer' in reading) {
        if (this.maySend()) this.#write(textFrame(reading.answer));
        continue;
      }
      if (reading.rest) this.#backlog.unshift({ ...next, frame: reading.rest });
      this.submit(reading.input);
    }
  }

  protected pause(): void {
    this.#webSocket.pause();
  }

  protected send(messages: readonly (Reply | News)[]): void {
    this.#write(this.#framing.write(messages, this.hostConnection));
  }

  protected end(farewell: Farewell): void {
    this.#webSocket.resume();
    this.#webSocket.close(farewell === 'shutdown' ? GOING_AWAY : CLOSE_CODES[farewell], farewell);
  }

  /** Nothing may follow ws's closing frame. Without compression it queues nothing, so its frames and ours keep their order. */
  #write(frames: Bytes): void {
    if (frames !== '' && this.#webSocket.readyState === this.#webSocket.OPEN) this.socket.write(frames, 'latin1');
  }
}
