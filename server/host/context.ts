// Everything that the host's parts share. It is passed around, so there is no state at the level of a module.
import type { Logger } from 'pino';
import type { BackgroundSolver } from '../solver/background/background-solver.ts';
import type { Pin } from '../store/games.ts';
import type { Store } from '../store/store.ts';
import type { World } from '../world/world.ts';
import type { ServerCommand } from './command.ts';
import type { Guard } from './guard.ts';
import type { HashQueue } from './hash-queue.ts';
import type { Limits } from './limits.ts';
import type { PinnedWorlds } from './pinned-worlds.ts';
import type { Player } from './player.ts';
import type { RunningGame } from './running-game.ts';
import type { Session } from './session.ts';
import type { StuckWatch } from './stuck-watch.ts';

/** A world that is on offer. */
export interface Listing extends Pin {
  readonly format: string;
  readonly world: World;
  /** The native format's text, of which `worldHash` is the hash. */
  readonly snapshot: string;
}

export interface Addresses {
  /** Such as "http://192.0.2.7:4001", with no slash at the end. */
  readonly web: string;
  /** Such as "telnet 192.0.2.7 4000". */
  readonly telnet: string;
}

/** What the command line hands the host. */
export interface HostOptions {
  readonly store: Store;
  readonly limits: Limits;
  readonly log: Logger;
  readonly solver: Pick<BackgroundSolver, 'hint' | 'trouble' | 'isFull'>;
  /** The worlds on offer now, in the lobby's order. */
  readonly catalogue: () => readonly Listing[];
  /** Where friends can reach this server. */
  readonly addresses: () => Addresses;
  /** Called when the database turns out to be damaged, after which nothing more should be written. */
  readonly onDamage: (error: Error) => void;
}

export interface Context extends HostOptions {
  readonly startedAt: number;
  readonly commands: ReadonlyMap<string, ServerCommand>;
  readonly commandWords: readonly string[];
  readonly sessions: Set<Session>;
  /** Those who are signed in, or whose line dropped only lately, by account id. */
  readonly players: Map<number, Player>;
  /** The games in which somebody is awake, by id. */
  readonly running: Map<number, RunningGame>;
  /** Those whose map is behind, the longest waiting first. */
  readonly staleCharts: Set<Session>;
  readonly worlds: PinnedWorlds;
  readonly hashes: HashQueue;
  readonly guard: Guard;
  readonly watch: StuckWatch;
}

export const DAY_MS = 24 * 60 * 60 * 1000;
