// A host in the test's own process, on a real database, reached through the interface that transports use.
import { EventEmitter } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import pino from 'pino';
import { onTestFinished } from 'vitest';
import { runOperation } from '../../server/cli/admin.ts';
import { BUNDLED_MAPS, MIGRATIONS } from '../../server/cli/paths.ts';
import { DraftJobs } from '../../server/drafts/draft-jobs.ts';
import { resolveLimits } from '../../server/host/contract/limits.ts';
import { Host } from '../../server/host/host.ts';
import { OPERATIONS } from '../../server/host/operations/index.ts';
import { JobRunner } from '../../server/jobs/job-runner.ts';
import { CLOSE_CODES, GOING_AWAY } from '../../server/protocol/messages.ts';
import { BackgroundSolver } from '../../server/solver/background/background-solver.ts';
import { openStore } from '../../server/store/open.ts';
import { jsonFraming } from '../../server/transport/web/json-framing.ts';
import { PATIENCE_MS, protocolClient, signInAsGuest } from './clients.ts';
import { scratchFolder } from './files.ts';
import { PATIENT_STUDIO, SharedJobs } from './jobs.ts';
import { listingsAt } from './listings.ts';
import { TestTime } from './time.ts';

const LINE_DROPPED = 1006;
/** A host with any of these limits needs job processes of its own. */
const JOB_LIMIT = /^(?:(?:job|load|search|draft|check|backup)(?:Seconds|Mebibytes)|maxWaitingDraft)/;
let bundledListings;

/** Stands where a WebSocket and its transport would. */
class DirectLine extends EventEmitter {
  #isClosed = false;

  constructor(host, peer) {
    super();
    this.session = host.connect({
      address: '127.0.0.1',
      resumable: true,
      wantsState: true,
      wantsMap: false,
      declaresScreenReader: false,
      ...peer,
      deliver: (messages) => {
        for (const message of messages) if (!this.#isClosed) this.emit('message', JSON.stringify(message));
      },
      resumeReading() {},
      close: (farewell) => this.terminate(CLOSE_CODES[farewell] ?? GOING_AWAY),
    });
  }

  send(frame) {
    const { input, answer } = jsonFraming.read(frame, false);
    if (answer) throw new Error(answer);
    this.session.submit(input);
  }

  terminate(code = LINE_DROPPED) {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.session.hungUp();
    this.emit('close', code);
  }
}

/**
 * `worlds` maps file names to contents; `maps` is a path; with neither, the bundled worlds are on offer. `limits` are
 * by name. Passwords are hashed cheaply, and a rate applies only if `limits` names it. Anything else goes to the Host.
 * Its time stands still, so lines that are sent together share a batch. It is stopped when the test ends.
 */
export function startHost({
  worlds,
  maps = BUNDLED_MAPS,
  data = scratchFolder(),
  limits = {},
  logLevel = 'warn',
  ...options
} = {}) {
  const time = new TestTime();
  const lines = new Set();
  const isBundled = !worlds && maps === BUNDLED_MAPS;
  if (isBundled) bundledListings ??= listingsAt(maps);
  let listings = isBundled ? bundledListings : listingsAt(worlds ? scratchFolder(worlds) : maps);

  function start() {
    const resolved = { ...resolveLimits({ hashCost: 4, ...PATIENT_STUDIO }, false), ...limits };
    server.store = openStore(data, MIGRATIONS);
    const needsOwn = Object.keys(limits).some((name) => JOB_LIMIT.test(name));
    server.jobs = needsOwn ? new JobRunner(resolved) : new SharedJobs();
    server.solver = options.solver ?? new BackgroundSolver(server.jobs, resolved);
    server.draftJobs = new DraftJobs(server.jobs, resolved, BUNDLED_MAPS);
    server.host = new Host({
      jobs: server.jobs,
      draftJobs: server.draftJobs,
      store: server.store,
      solver: server.solver,
      limits: resolved,
      time,
      log: pino({ level: logLevel }, { write: (line) => server.logged.push(JSON.parse(line)) }),
      catalogue: () => listings,
      addresses: () => ({ web: 'http://127.0.0.1:4001', telnet: 'telnet 127.0.0.1 4000' }),
      onDamage: () => {},
      ...options,
    });
  }

  const server = {
    data,
    time,
    /** What was logged at `logLevel` or above, as objects. */
    logged: [],
    /** A client at the name prompt. `peer` may set its `address`, `wantsMap` and so on. */
    async connect(peer = {}) {
      const line = new DirectLine(server.host, peer);
      lines.add(line);
      return Object.assign(await protocolClient(line), { session: line.session });
    },
    /** A client that has signed in as a guest, and then sent these lines. */
    guest: async (name, ...typed) => signInAsGuest(await server.connect(), name, typed),
    /** Replaces the worlds on offer, as an edit of the maps folder does. */
    offer(files) {
      listings = listingsAt(scratchFolder(files));
    },
    /** Does what `rushlight admin` does, on a connection of its own, and lets the host notice. Throws if refused. */
    async admin(name, ...values) {
      const text = runOperation(
        data,
        OPERATIONS.find((operation) => operation.name === name),
        values,
      );
      await time.pass(250);
      return text;
    },
    /** Calls a route by its pattern, as in `request(ana, 'GET admin/games/:code', { code })`, for `{ status, body }`. */
    request({ token = '', address = '127.0.0.1' }, route, input = {}) {
      const endpoint = server.host.endpoints.find(({ method, path }) => `${method} ${path}` === route);
      return endpoint.call({ token, address }, input);
    },
    pass: (ms) => time.pass(ms),
    /** Lets time pass until `work` is done, for what needs both the host's timers and another thread. */
    async passUntil(work) {
      const pending = Symbol();
      const patience = AbortSignal.timeout(PATIENCE_MS);
      for (;;) {
        const result = await Promise.race([work, delay(20, pending)]);
        if (result !== pending) return result;
        patience.throwIfAborted();
        await time.pass(250);
      }
    },
    /** Makes the next commit fail as it would on a full disk, after all of its statements have run. */
    failNextCommit() {
      const { sql } = server.store;
      sql.commit = () => {
        delete sql.commit;
        throw Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });
      };
    },
    /** A `crash` writes nothing more and tells nobody; a `shutdown` does both. */
    async stop(how = 'crash') {
      const { host, store, jobs } = server;
      if (!host) return;
      server.host = undefined;
      if (how === 'crash') for (const line of lines) line.terminate();
      host.stop({ mayWrite: how === 'shutdown' });
      jobs.stop();
      store.close();
    },
    /** Stops it, if it is running, and starts another on the same data. */
    async restart(how = 'crash', changedLimits = {}) {
      await server.stop(how);
      limits = { ...limits, ...changedLimits };
      start();
    },
  };
  start();
  onTestFinished(() => server.stop());
  return server;
}
