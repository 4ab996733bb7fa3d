// Joins one telnet socket to the host, reading only as fast as the other connections allow.
import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import type { Farewell, HostApi, Input } from '../../host/contract/peer.ts';
import type { News, Reply } from '../../protocol/messages.ts';
import { Connection } from '../connection.ts';
import { Decoder } from './decoder.ts';
import { Output } from './output.ts';
import { TelnetSession } from './session.ts';

/** The most that one connection has done for it in a turn of the event loop, so that a flood delays nobody. */
const EVENTS_PER_TURN = 64;
const BYTES_PER_TURN = 4096;

/** A client sends a subnegotiation all at once. One that is still open after this long is swallowing what is typed. */
const SUBNEGOTIATION_MS = 2000;

/** A request line, or the header that follows one too long to have been read. */
const HTTP_OPENING = /^(?:[A-Z-]+ \S+ HTTP\/\d|Host: )/;

export class TelnetConnection extends Connection {
  readonly resumable = false;
  readonly wantsMap = false;
  readonly wantsBlocks = true;
  readonly #decoder: Decoder;
  readonly #output = new Output();
  readonly #session: TelnetSession;
  #hasSentLine = false;
  #subnegotiationDeadline: NodeJS.Timeout | undefined;

  constructor(socket: Duplex, address: string, host: HostApi, log: Logger) {
    super(socket, address, host, log);
    this.#decoder = new Decoder(host.limits);
    this.#session = new TelnetSession(host, this.hostConnection, this.#output);
    this.#flush();

    socket.on('data', (chunk: Buffer) => this.#receive(chunk));
    socket.on('drain', () => this.read());
    socket.on('end', () => {
      this.#decoder.end();
      this.read();
    });
  }

  get wantsState(): boolean {
    return this.#session.wantsState;
  }

  get declaresScreenReader(): boolean {
    return this.#session.declaresScreenReader;
  }

  protected read(): void {
    let eventsLeft = EVENTS_PER_TURN;
    for (; eventsLeft > 0 && this.isReading; eventsLeft--) {
      const event = this.#decoder.next();
      this.#timeSubnegotiation(!event && this.#decoder.isInSubnegotiation);
      if (!event) break;
      const input = this.#session.hear(event);
      if (!input) continue;
      if (this.#opensHttp(input)) this.abandon('it sent HTTP to the telnet port');
      else this.submit(input);
    }
    if (!this.maySend()) return;
    this.#session.finishHearing();
    // Answers to negotiation are so short that, unread, they would take far more memory than the cap counts.
    const isIgnoringAnswers = this.#flush() && this.socket.writableNeedDrain;
    if (!this.isReading || isIgnoringAnswers) this.pause();
    else if (eventsLeft === 0) this.readNextTurn();
    else this.socket.resume();
  }

  protected pause(): void {
    this.socket.pause();
  }

  protected send(messages: readonly (Reply | News)[]): void {
    this.#session.show(messages);
    this.#flush();
  }

  protected end(farewell: Farewell): void {
    this.#session.sayGoodbye(farewell);
    this.socket.end(this.#output.take(), 'latin1').resume();
  }

  #receive(chunk: Buffer): void {
    if (!this.isOpen) return;
    if (chunk.length <= BYTES_PER_TURN) {
      this.#decoder.feed(chunk);
      this.read();
    } else {
      this.#decoder.feed(chunk.subarray(0, BYTES_PER_TURN));
      this.readNextTurn();
      this.socket.unshift(chunk.subarray(BYTES_PER_TURN));
    }
  }

  #timeSubnegotiation(isAwaited: boolean): void {
    if (isAwaited) this.#subnegotiationDeadline ??= setTimeout(() => this.#giveUpWaiting(), SUBNEGOTIATION_MS).unref();
    else if (this.#subnegotiationDeadline) {
      clearTimeout(this.#subnegotiationDeadline);
      this.#subnegotiationDeadline = undefined;
    }
  }

  #giveUpWaiting(): void {
    const event = this.#decoder.abandonSubnegotiation();
    if (event) this.#session.hear(event);
    this.read();
  }

  /** Any web page can make a browser post lines of its choosing to this port. */
  #opensHttp(input: Input): boolean {
    if (input.type !== 'line' || this.#hasSentLine) return false;
    this.#hasSentLine = true;
    return HTTP_OPENING.test(input.text);
  }

  /** Returns whether there was anything to send. */
  #flush(): boolean {
    const bytes = this.#output.take();
    if (bytes !== '') this.socket.write(bytes, 'latin1');
    return bytes !== '';
  }
}
