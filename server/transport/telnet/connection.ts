// Joins one telnet socket to the host, reading only as fast as the host and the other connections allow.
import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import type { Farewell, HostApi, HostConnection, Input, Peer } from '../../host/contract/peer.ts';
import type { News, Reply } from '../../protocol/messages.ts';
import { type Connection, LINGER_MS } from '../listener.ts';
import { Decoder } from './decoder.ts';
import { Output } from './output.ts';
import { TelnetSession } from './session.ts';

/** The most that one connection has done for it in a turn of the event loop, so that a flood delays nobody. */
const EVENTS_PER_TURN = 64;
const BYTES_PER_TURN = 4096;

/** A request line, or the header that follows one too long to have been read. */
const HTTP_OPENING = /^(?:[A-Z-]+ \S+ HTTP\/\d|Host: )/;

export class TelnetConnection implements Peer, Connection {
  readonly address: string;
  readonly resumable = false;
  readonly wantsMap = false;
  readonly #socket: Duplex;
  readonly #log: Logger;
  readonly #decoder: Decoder;
  readonly #maxUnsentBytes: number;
  readonly #output = new Output();
  readonly #connection: HostConnection;
  readonly #session: TelnetSession;
  #phase: 'reading' | 'held' | 'closing' | 'gone' = 'reading';
  #hasSentLine = false;
  #linger: NodeJS.Timeout | undefined;

  constructor(socket: Duplex, address: string, host: HostApi, log: Logger) {
    this.address = address;
    this.#socket = socket;
    this.#log = log;
    this.#decoder = new Decoder(host.limits);
    this.#maxUnsentBytes = host.limits.maxUnsentBytes;
    this.#connection = host.connect(this);
    this.#session = new TelnetSession(host, this.#connection, this.#output);
    this.#flush();

    socket.on('data', (chunk: Buffer) => this.#receive(chunk));
    socket.on('drain', () => this.#read());
    socket.on('end', () => {
      this.#decoder.end();
      this.#read();
    });
  }

  get wantsState(): boolean {
    return this.#session.wantsState;
  }

  get declaresScreenReader(): boolean {
    return this.#session.declaresScreenReader;
  }

  get #isOpen(): boolean {
    return this.#phase === 'reading' || this.#phase === 'held';
  }

  deliver(messages: readonly (Reply | News)[]): void {
    if (!this.#isOpen) return;
    this.#session.show(messages);
    this.#flush();
  }

  resumeReading(): void {
    if (this.#phase !== 'held') return;
    this.#phase = 'reading';
    this.#readNextTurn();
  }

  close(farewell: Farewell): void {
    if (!this.#isOpen) return;
    this.#phase = 'closing';
    this.#session.sayGoodbye(farewell);
    this.#socket.end(this.#output.take(), 'latin1');
    // Closing a socket that has unread input resets it, and the client would lose our last words.
    this.#socket.resume();
    this.#linger = setTimeout(() => this.drop(), LINGER_MS);
  }

  drop(): void {
    if (this.#phase === 'gone') return;
    this.#phase = 'gone';
    clearTimeout(this.#linger);
    this.#socket.destroy();
    this.#connection.hungUp();
  }

  #receive(chunk: Buffer): void {
    if (!this.#isOpen) return;
    if (chunk.length <= BYTES_PER_TURN) {
      this.#decoder.feed(chunk);
      this.#read();
    } else {
      this.#decoder.feed(chunk.subarray(0, BYTES_PER_TURN));
      this.#readNextTurn();
      this.#socket.unshift(chunk.subarray(BYTES_PER_TURN));
    }
  }

  #read(): void {
    let eventsLeft = EVENTS_PER_TURN;
    for (; eventsLeft > 0 && this.#phase === 'reading'; eventsLeft--) {
      const event = this.#decoder.next();
      if (!event) break;
      const input = this.#session.hear(event);
      if (input) this.#submit(input);
    }
    if (!this.#isOpen) return;
    this.#session.finishHearing();
    // Answers to negotiation are so short that, unread, they would take far more memory than the cap counts.
    const isIgnoringAnswers = this.#flush() && this.#socket.writableNeedDrain;
    if (this.#phase === 'held' || isIgnoringAnswers) this.#socket.pause();
    else if (eventsLeft === 0) this.#readNextTurn();
    else this.#socket.resume();
  }

  #readNextTurn(): void {
    this.#socket.pause();
    setImmediate(() => this.#read());
  }

  #submit(input: Input): void {
    if (input.type === 'line' && !this.#hasSentLine) {
      this.#hasSentLine = true;
      // Any web page can make a browser post lines of its choosing to this port.
      if (HTTP_OPENING.test(input.text)) {
        this.#abandon('it sent HTTP to the telnet port');
        return;
      }
    }
    if (!this.#connection.submit(input) && this.#phase === 'reading') this.#phase = 'held';
  }

  /** Returns whether there was anything to send. */
  #flush(): boolean {
    const bytes = this.#output.take();
    // These bytes do not count against the limit yet, so that one long text can reach a client that reads.
    if (this.#socket.writableLength > this.#maxUnsentBytes) this.#abandon('its unsent output passed the limit');
    else if (bytes !== '') this.#socket.write(bytes, 'latin1');
    return bytes !== '';
  }

  /** The host hears of it when the socket closes, rather than in the middle of its own call. */
  #abandon(reason: string): void {
    this.#log.info({ address: this.address, reason }, 'disconnected a telnet client');
    this.#phase = 'closing';
    this.#socket.destroy();
  }
}
