// Joins one socket to the host, whatever it carries. This is the home of back-pressure, in both directions: a client
// is not read while the host's queue for it is full, and one that does not read is disconnected.
import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import type { Farewell, HostApi, HostConnection, Input, Peer } from '../host/contract/peer.ts';
import type { News, Reply } from '../protocol/messages.ts';

/** How long a client has to read its last words, once the host has closed it. */
export const LINGER_MS = 5000;

export abstract class Connection implements Peer {
  abstract readonly resumable: boolean;
  abstract readonly wantsState: boolean;
  abstract readonly wantsMap: boolean;
  abstract readonly declaresScreenReader: boolean;
  readonly address: string;
  protected readonly socket: Duplex;
  protected readonly hostConnection: HostConnection;
  readonly #log: Logger;
  readonly #maxUnsentBytes: number;
  #phase: 'reading' | 'held' | 'closing' | 'gone' = 'reading';
  #linger: NodeJS.Timeout | undefined;

  constructor(socket: Duplex, address: string, host: HostApi, log: Logger) {
    this.address = address;
    this.socket = socket;
    this.#log = log;
    this.#maxUnsentBytes = host.limits.maxUnsentBytes;
    this.hostConnection = host.connect(this);
  }

  /** Submits what has arrived for as long as `isReading`, and lets the socket flow again once it has caught up. */
  protected abstract read(): void;
  protected abstract pause(): void;
  protected abstract send(messages: readonly (Reply | News)[]): void;
  /** Ends the conversation, and lets the socket flow: one closed with unread input is reset, losing our last words. */
  protected abstract end(farewell: Farewell): void;

  protected get isReading(): boolean {
    return this.#phase === 'reading';
  }

  protected get isOpen(): boolean {
    return this.#phase === 'reading' || this.#phase === 'held';
  }

  deliver(messages: readonly (Reply | News)[]): void {
    if (this.maySend()) this.send(messages);
  }

  resumeReading(): void {
    if (this.#phase !== 'held') return;
    this.#phase = 'reading';
    this.readNextTurn();
  }

  close(farewell: Farewell): void {
    if (!this.isOpen) return;
    this.#phase = 'closing';
    this.end(farewell);
    this.#linger = setTimeout(() => this.drop(), LINGER_MS);
  }

  /** Hangs up at once, and tells the host if it has not been told. */
  drop(): void {
    if (this.#phase === 'gone') return;
    this.#phase = 'gone';
    clearTimeout(this.#linger);
    this.socket.destroy();
    this.hostConnection.hungUp();
  }

  protected submit(input: Input): void {
    if (this.hostConnection.submit(input) || !this.isReading) return;
    this.#phase = 'held';
    this.pause();
  }

  protected readNextTurn(): void {
    this.pause();
    setImmediate(() => this.read());
  }

  /** What is about to be sent does not count against the limit, so that one long text can reach a client that reads. */
  protected maySend(): boolean {
    if (this.isOpen && this.socket.writableLength > this.#maxUnsentBytes) {
      this.abandon('its unsent output passed the limit');
    }
    return this.isOpen;
  }

  /** The host hears of it when the socket closes, rather than in the middle of its own call. */
  protected abandon(reason: string): void {
    this.#log.info({ address: this.address, reason }, 'Disconnected a client');
    this.#phase = 'closing';
    this.socket.destroy();
  }
}
