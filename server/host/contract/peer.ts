// The seam between the host and its transports. The host never learns what carries a connection.

import type {
  DoorSummary,
  News,
  Preferences,
  Reply,
  Resume,
  WorldPage,
  WorldQuery,
  WorldSummary,
} from '../../protocol/messages.ts';
import type { State } from '../../protocol/state.ts';
import type { Answer, Caller, Endpoint } from './api.ts';
import type { Limits } from './limits.ts';

export type Farewell = 'quit' | 'replaced' | 'removed' | 'limit' | 'shutdown';

/** One connection, as the host sees it. The host reads the flags afresh each time, so they may change. */
export interface Peer {
  /** Who it is, for the limits on one address. */
  readonly address: string;
  /** Whether it numbers its commands and keeps a token, so that it can resume. */
  readonly resumable: boolean;
  /** Whether messages should carry `state`. Without it, `state` is null. */
  readonly wantsState: boolean;
  readonly wantsMap: boolean;
  /** Whether replies should carry `blocks` as well as their text. */
  readonly wantsBlocks?: boolean;
  /** Whether `lobby.worlds` should be one page of them, and not the whole list. */
  readonly wantsPages?: boolean;
  readonly declaresScreenReader: boolean;
  /** Called once for each batch, after its commit, with the messages in order. Several peers may share a message. */
  deliver(messages: readonly (Reply | News)[]): void;
  /**
   * Calls `received` with this id once all that has been delivered so far has reached the client. A peer that cannot
   * tell has no such method, and what it is sent counts as received.
   */
  askForReceipt?(eventId: number): void;
  /** The queue has room again, after `submit` returned false. */
  resumeReading(): void;
  /** Sends what was delivered, and then hangs up. The reason has been given in a message. */
  close(farewell: Farewell): void;
}

export type Input =
  /** The host itself refuses a line that is too long, and strips control codes. */
  | { readonly type: 'line'; readonly text: string; readonly seq?: number; readonly nextToken?: string }
  | Resume
  /** A line that the transport discarded for its length. */
  | { readonly type: 'overlong' }
  /** Ctrl-D. */
  | { readonly type: 'end-of-file' }
  /** The peer will send no more, but still listens. The host closes it once the earlier lines are answered. */
  | { readonly type: 'half-close' };

/** One connection, as its transport sees it. */
export interface HostConnection {
  readonly preferences: Preferences;
  /** The player's name, once they have signed in. */
  readonly playerName: string | undefined;
  /** What to give `received`, once all that has been delivered so far is known to have arrived. */
  readonly lastEventSent: number;
  /** Queues input, each piece of which but `half-close` gets one reply. On false, stop reading until `resumeReading`. */
  submit(input: Input): boolean;
  /** The committed state, for a peer that has only now begun to want it. */
  currentState(): State | null;
  /** The answer to `askForReceipt`. */
  received(eventId: number): void;
  /** The connection is gone. Call it after `close` too. */
  hungUp(): void;
}

/** The host, as its transports see it. */
export interface HostApi {
  readonly limits: Limits;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  /** How many players are signed in. */
  readonly playerCount: number;
  readonly door: DoorSummary;
  /** The HTTP routes that take a token. */
  readonly endpoints: readonly Endpoint[];
  /** The greeting, or a refusal and a `close`, comes in a later turn of the event loop. */
  connect(peer: Peer): HostConnection;
  worlds(): WorldSummary[];
  pageOfWorlds(query: WorldQuery): WorldPage;
  /** The cover of the story that has this hash, as PNG or JPEG. */
  pictureOf(hash: string): Uint8Array | undefined;
  /** Why this caller may not be told what worlds there are, if they may not. */
  whyWorldsHidden(caller: Caller): Answer | undefined;
  /** Whether the store is writable. */
  isHealthy(): boolean;
}
