// Every limit that a host can set. Each is a flag of `serve` and a RUSHLIGHT_* variable, spelt from its key.

interface Limit {
  readonly byDefault: number;
  readonly about: string;
  /** Whether `--no-rate-limits` lifts it. */
  readonly isRate?: true;
}

export const LIMITS = {
  maxLineBytes: { byDefault: 4096, about: 'the longest line; a longer one is discarded whole' },
  maxMessageBytes: { byDefault: 16_384, about: 'the longest WebSocket message' },
  maxSubnegotiationBytes: { byDefault: 8192, about: 'the longest telnet subnegotiation' },
  maxUnsentBytes: { byDefault: 1_048_576, about: 'unsent output to one client, before it is disconnected' },
  maxQueuedLines: { byDefault: 1000, about: 'lines from one connection that wait, before it is no longer read' },
  commandsPerSecond: { byDefault: 20, about: 'commands from one connection, after its burst', isRate: true },
  commandBurst: { byDefault: 100, about: 'commands that one connection may send at once', isRate: true },
  chatPerSecond: { byDefault: 2, about: 'lines of chat from one player, after their burst', isRate: true },
  chatBurst: { byDefault: 10, about: 'lines of chat that one player may send at once', isRate: true },
  maxConnections: { byDefault: 25_000, about: 'connections in all' },
  maxConnectionsPerAddress: { byDefault: 500, about: 'connections from one address', isRate: true },
  accountsPerHour: { byDefault: 500, about: 'new accounts and guests from one address', isRate: true },
  requestsPerMinute: { byDefault: 6000, about: 'HTTP requests from one address', isRate: true },
  maxWaitingHashes: { byDefault: 500, about: 'passwords that wait to be hashed' },
  maxWaitingSearches: { byDefault: 1000, about: 'requests for hint and unstuck that wait for the solver' },
  jobMebibytes: {
    byDefault: Number.POSITIVE_INFINITY,
    about: "memory for all searches, checks and readings at once, which is never more than 75% of the machine's",
  },
  searchSeconds: { byDefault: 10, about: 'time that the solver may spend on one question' },
  searchMebibytes: { byDefault: 1024, about: 'memory for one search for a hint' },
  gameMebibytes: {
    byDefault: Number.POSITIVE_INFINITY,
    about: "memory for all the worlds and games in play, which is never more than 60% of the server's heap",
  },
  loadSeconds: { byDefault: 60, about: 'time for reading one world' },
  loadMebibytes: { byDefault: 2048, about: 'memory for reading one world' },
  rescanSeconds: {
    byDefault: 30,
    about: 'the longest time between scans of the maps; a small folder is scanned sooner',
  },
  hashCost: { byDefault: 17, about: "the base-2 logarithm of scrypt's N for new passwords" },
  maxTokens: { byDefault: 20, about: 'tokens for one account; the oldest gives way' },
  maxGames: { byDefault: 50, about: 'games for one account' },
  maxSaves: { byDefault: 20, about: 'named saves for one account' },
  maxDiscards: { byDefault: 20, about: 'discarded saves, and games of each kind, that one account can recover' },
  maxKeptEvents: { byDefault: 100, about: 'lines of talk, and as many of news, that are kept for one who missed them' },
  maxOpenReports: { byDefault: 5, about: 'reports from one player that no admin has closed' },
  maxReports: { byDefault: 2000, about: 'open reports in all, before new ones are refused' },
  maxDrafts: { byDefault: 50, about: 'drafts for one account' },
  maxDraftsInAll: { byDefault: 5000, about: 'drafts over all accounts, before new ones are refused' },
  maxStudioMebibytes: { byDefault: 2048, about: "all drafts' revisions together, before new drafts are refused" },
  maxDraftBytes: { byDefault: 2_097_152, about: 'the files of one draft' },
  maxDraftFiles: { byDefault: 100, about: 'files in one draft' },
  maxUploadBytes: { byDefault: 8_388_608, about: 'an upload, and what its zips unpack to, with all that is left out' },
  maxUploadFiles: { byDefault: 1000, about: 'files in an upload, and in its zips, with all that are left out' },
  maxIncomingMebibytes: { byDefault: 128, about: "requests' bodies in memory at once; one account may use a quarter" },
  maxRevisions: { byDefault: 50, about: 'revisions of one draft; older ones are thinned out' },
  maxHistoryBytes: { byDefault: 4_194_304, about: "one draft's revisions, compressed; older ones are thinned out" },
  draftSavesPerMinute: { byDefault: 120, about: 'saves of drafts by one account', isRate: true },
  draftChecksPerMinute: { byDefault: 60, about: 'checks of drafts by one account', isRate: true },
  maxWaitingDraftRequests: {
    byDefault: 20,
    about: "one account's requests that wait for a draft to be read",
    isRate: true,
  },
  draftSeconds: { byDefault: 10, about: 'time for reading one draft' },
  draftMebibytes: { byDefault: 512, about: 'memory for reading or checking one draft' },
  checkSeconds: { byDefault: 10, about: 'time that the solver may spend on one draft' },
  maxNotes: { byDefault: 500, about: 'notes on one published world that its author has not dismissed' },
  maxNotesPerPlayer: { byDefault: 30, about: 'those of them that are from one player' },
  maxAwake: { byDefault: 250, about: 'awake players in one game' },
  maxSleepers: { byDefault: 500, about: 'sleepers in one game, before it takes no newcomers' },
  signInSeconds: { byDefault: 120, about: 'time that a connection has to sign in' },
  keepAliveSeconds: { byDefault: 30, about: 'time between checks that a quiet connection is alive' },
  graceSeconds: { byDefault: 120, about: 'time that a player stays awake after a dropped line' },
  idleSeconds: { byDefault: 600, about: 'time without a command before a player falls asleep' },
  staleSeconds: { byDefault: 1800, about: 'time with nobody awake before newcomers get a fresh public game' },
  backupSeconds: { byDefault: 900, about: 'time for taking one backup' },
  tokenDays: { byDefault: 30, about: "time that an unused token lasts; a guest's lasts as long as the guest" },
  emptyGuestDays: { byDefault: 30, about: 'time that an idle guest who has never played is kept' },
  guestDays: { byDefault: Number.POSITIVE_INFINITY, about: 'time that any idle guest is kept, with their games' },
} as const satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMITS;

/** A limit that has been lifted is Infinity. */
export type Limits = Readonly<Record<LimitName, number>>;

export function resolveLimits(chosen: Partial<Limits> = {}, rateLimits = true): Limits {
  const entries = Object.entries<Limit>(LIMITS).map(([name, { byDefault, isRate }]) => [
    name,
    isRate && !rateLimits ? Number.POSITIVE_INFINITY : (chosen[name as LimitName] ?? byDefault),
  ]);
  return Object.fromEntries(entries) as Limits;
}
