// Everything that the host's parts share. It is passed around, so there is no state at the level of a module.

import type { Logger } from 'pino';
import type { BrokenWorld } from '../../catalogue/listing.ts';
import type { DraftJobs } from '../../drafts/draft-jobs.ts';
import { FairQueue } from '../../jobs/fair-queue.ts';
import type { JobRunner } from '../../jobs/job-runner.ts';
import type { BackupStatus } from '../../protocol/admin.ts';
import type { BackgroundSolver } from '../../solver/background/background-solver.ts';
import type { Store } from '../../store/store.ts';
import { type Door, OPEN_DOOR } from '../contract/door.ts';
import type { Limits } from '../contract/limits.ts';
import { BodyBudget } from '../security/body-budget.ts';
import { RateLimiter } from '../security/rate-limiter.ts';
import { newToken } from '../security/secrets.ts';
import { Clock, type TimeSource } from './clock.ts';
import { EventIds } from './event-ids.ts';
import { MemoryBudget } from './memory-budget.ts';
import { OfferedWorlds } from './offered-worlds.ts';
import { type Listing, PinnedWorlds } from './pinned-worlds.ts';
import type { Absentee, Player } from './player.ts';
import { RecentReplies } from './recent-replies.ts';
import type { RunningGame } from './running-game.ts';
import type { Session } from './session.ts';
import { StoryTurns } from './story-turns.ts';

const HASHES_AT_ONCE = 2;

export interface Addresses {
  /** The web address, such as "http://192.0.2.7:4001", with no slash at the end. */
  readonly web: string;
  /** The command that reaches it from a terminal, such as "telnet 192.0.2.7 4000". */
  readonly telnet: string;
}

export interface Backups {
  readonly status: BackupStatus;
  /** Takes a backup, and records the outcome in `status`. */
  take(kind: 'manual'): Promise<void>;
}

/** What the command line hands the host. */
export interface HostOptions {
  readonly store: Store;
  readonly limits: Limits;
  readonly log: Logger;
  readonly jobs: JobRunner;
  readonly solver: Pick<BackgroundSolver, 'hint' | 'stuckReport' | 'isFull'>;
  readonly draftJobs: DraftJobs;
  /** The worlds of the maps folder now, in the lobby's order. */
  readonly catalogue: () => readonly Listing[];
  /** The worlds whose files have an error now. */
  readonly brokenWorlds?: () => readonly BrokenWorld[];
  /** Where friends can reach this server. */
  readonly addresses: () => Addresses;
  /** Called when the database turns out to be damaged, after which nothing more should be written. */
  readonly onDamage: (error: Error) => void;
  readonly door?: Door;
  readonly backups?: Backups;
  /** The source of time, which by default is the machine's. */
  readonly time?: TimeSource;
}

export interface Context extends Omit<HostOptions, 'catalogue'> {
  readonly door: Door;
  readonly clock: Clock;
  readonly startedAt: number;
  readonly sessions: Set<Session>;
  /** The players who are signed in, or whose line dropped only lately, by account id. */
  readonly players: Map<number, Player>;
  /** The games in which somebody is awake, by id. */
  readonly running: Map<number, RunningGame>;
  /** How many are awake in all the games of each world, by its id. */
  readonly awakeByWorld: Map<string, number>;
  /** The sessions in crowded games that are owed a newer State. */
  readonly staleStates: Set<Session>;
  readonly offered: OfferedWorlds;
  readonly worlds: PinnedWorlds;
  readonly storyTurns: StoryTurns;
  readonly memory: MemoryBudget;
  readonly replies: RecentReplies;
  readonly eventIds: EventIds;
  /** The players who have lately left memory, by account id, the longest gone first. */
  readonly absentees: Map<number, Absentee>;
  /** The players whose tally has counts that are not stored yet, the longest waiting first. */
  readonly untallied: Set<Player>;
  readonly bodies: BodyBudget;
  /** Passwords that wait to be hashed. Addresses take turns, so that one flood cannot hold up everyone's sign-in. */
  readonly hashes: FairQueue;
  readonly rateLimiter: RateLimiter;
  /** The code in the link that a server with no admin prints, until it is used. */
  readonly firstAdmin: { code: string | undefined };
}

export function createContext(options: HostOptions): Context {
  const clock = new Clock(options.time);
  const running = new Map<number, RunningGame>();
  const worlds = new PinnedWorlds(options, clock);
  return {
    ...options,
    door: options.door ?? OPEN_DOOR,
    clock,
    startedAt: clock.now(),
    sessions: new Set(),
    players: new Map(),
    running,
    awakeByWorld: new Map(),
    staleStates: new Set(),
    offered: new OfferedWorlds(options.store, options.catalogue),
    worlds,
    storyTurns: new StoryTurns(options.jobs, options.log),
    memory: new MemoryBudget(options.limits, running, worlds),
    replies: new RecentReplies(),
    eventIds: new EventIds(options.store, clock.now()),
    absentees: new Map(),
    untallied: new Set(),
    bodies: new BodyBudget(options.limits),
    hashes: new FairQueue(HASHES_AT_ONCE),
    rateLimiter: new RateLimiter(options.limits),
    firstAdmin: { code: newToken() },
  };
}

export const DAY_MS = 24 * 60 * 60 * 1000;
