// The lanes in which jobs run, and how the memory for jobs is divided among them. A lane runs one job at a time in a
// process of its own, so a job waits only for others in its lane.
import { MEBIBYTE, machineBytes } from './memory.ts';

export interface Confinement {
  /** Below `server/`. */
  readonly folders: readonly string[];
  readonly packages: readonly string[];
}

export interface JobLimits {
  readonly jobMebibytes: number;
  readonly loadSeconds: number;
  readonly loadMebibytes: number;
  readonly searchSeconds: number;
  readonly searchMebibytes: number;
  readonly draftSeconds: number;
  readonly draftMebibytes: number;
  readonly checkSeconds: number;
  readonly maxWaitingDraftRequests: number;
  readonly backupSeconds: number;
}

export interface LaneSettings {
  /** Begins the message for a job that passes a limit. */
  readonly activity: string;
  /** The deadline of each job. */
  readonly seconds: number;
  /** The most heap that a job may have, however large the machine is. */
  readonly mebibytes: number;
  /** The lane's weight when the budget of memory is divided. */
  readonly shares: number;
  /** How long the process stays with nothing to do, before its memory goes back to the system. */
  readonly idleSeconds: number;
  /** How far the process's priority is below the server's, as `nice` counts. */
  readonly niceness?: number;
  readonly mostWaitingPerAsker?: number;
  /** For code that is not trusted: all that its process may read. It can then write nothing, and start no program. */
  readonly confinedTo?: Confinement;
}

const STORY_CODE: Confinement = { folders: ['stories/machine'], packages: ['ifvms'] };

/** Enough to check most drafts. */
export const QUICK_CHECK_SECONDS = 1;

/** The rest is for the server itself, and for what each process takes beside its heap. */
const SHARE_OF_THE_MACHINE = 0.75;
/** Kept for the overflow lane, where a job that outgrew its own lane's heap runs again. */
const OVERFLOW_SHARES = 9;
/** A smaller heap would not hold a job's code. */
const LEAST_MEBIBYTES = 32;

function laneTable(limits: JobLimits) {
  const reading = { activity: 'Reading this world', shares: 2 };
  const drafts = { ...reading, mebibytes: limits.draftMebibytes, mostWaitingPerAsker: limits.maxWaitingDraftRequests };
  // Not the lowest priority: a check's budget is time on the clock, and one that is starved would find nothing.
  const checks = { ...drafts, niceness: 10 };
  // A turn's steps are counted, so its deadline ends only a fault in the interpreter.
  const turns = { activity: 'This turn', mebibytes: 256, shares: 1, confinedTo: STORY_CODE };
  return {
    worlds: { ...reading, seconds: limits.loadSeconds, mebibytes: limits.loadMebibytes, idleSeconds: 2 },
    // A world that was accepted once must always open, so these limits end only a hang.
    opening: { ...reading, seconds: 600, mebibytes: 16_384, idleSeconds: 2 },
    drafts: { ...drafts, seconds: limits.draftSeconds, idleSeconds: 30, niceness: 5 },
    quickChecks: { ...checks, seconds: limits.draftSeconds + QUICK_CHECK_SECONDS, idleSeconds: 10 },
    checks: { ...checks, seconds: limits.draftSeconds + limits.checkSeconds, shares: 3, idleSeconds: 30 },
    hints: {
      activity: 'This search',
      // A search stops by itself. The extra minute is for compiling a large world.
      seconds: limits.searchSeconds + 60,
      mebibytes: limits.searchMebibytes,
      shares: 3,
      idleSeconds: 30,
    },
    turns: { ...turns, seconds: 10, idleSeconds: 120 },
    longTurns: { ...turns, seconds: 60, idleSeconds: 30, niceness: 5 },
    database: {
      activity: 'Reading the database',
      seconds: limits.backupSeconds,
      mebibytes: 64,
      shares: 1,
      idleSeconds: 1,
    },
  } satisfies Record<string, LaneSettings>;
}

export type LaneName = keyof ReturnType<typeof laneTable>;

/** A lane's settings with its heap cut to fit the budget: for a job's first try, and for its try in the overflow lane. */
export function settingsOf(name: LaneName, limits: JobLimits): { usual: LaneSettings; overflow: LaneSettings } {
  const lanes = laneTable(limits);
  const lane = lanes[name];
  const budget = Math.min(limits.jobMebibytes, (machineBytes() / MEBIBYTE) * SHARE_OF_THE_MACHINE);
  const allShares = Object.values(lanes).reduce((sum, { shares }) => sum + shares, OVERFLOW_SHARES);
  const heapOf = (shares: number): number =>
    Math.floor(Math.min(lane.mebibytes, Math.max(LEAST_MEBIBYTES, (budget * shares) / allShares)));
  return {
    usual: { ...lane, mebibytes: heapOf(lane.shares) },
    overflow: { ...lane, mebibytes: heapOf(OVERFLOW_SHARES), idleSeconds: 0 },
  };
}
