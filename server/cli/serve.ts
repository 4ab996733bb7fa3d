// `rushlight serve`: wires the store, the worlds, the host and the transports together, and takes them down again.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createSecureContext } from 'node:tls';
import { setFlagsFromString } from 'node:v8';
import { Catalogues } from '../catalogue/catalogues.ts';
import { DraftJobs } from '../drafts/draft-jobs.ts';
import type { Limits } from '../host/contract/limits.ts';
import type { Host } from '../host/host.ts';
import type { JobRunner } from '../jobs/job-runner.ts';
import { BackgroundSolver } from '../solver/background/background-solver.ts';
import { DamageError } from '../store/inspect.ts';
import { lockFolder } from '../store/lock.ts';
import { databaseFile, filesInUse, isCheckedAtStart, makeDataFolder, openStore } from '../store/open.ts';
import type { Listener, ListenOptions } from '../transport/listener.ts';
import type { Metrics } from '../transport/web/routes.ts';
import { defaultRouteAddress, isEveryInterface } from './addresses.ts';
import { backupsIn, restoreCommand } from './backup-files.ts';
import { BackupSchedule, DATABASE_JOBS } from './backup-schedule.ts';
import { openLog } from './log.ts';
import { METRICS_CONTENT_TYPE, measuresOf, metricsRenderer } from './metrics.ts';
import { BUILT_CLIENT, BUNDLED_MAPS, MIGRATIONS } from './paths.ts';
import type { ServeOptions } from './serve-options.ts';
import { listeningHost, ServerAddresses } from './server-addresses.ts';
import { onStopRequest } from './stop-requests.ts';

const HEAP_FLAGS = [
  // Left to itself, V8 may collect a crowd's whole heap every few seconds, or let it grow to four times its size.
  '--heap-growing-percent=100',
  // V8 may decide that a reply's objects last, and then makes them all in the old space.
  '--no-allocation-site-pretenuring',
];

export async function serve(options: ServeOptions, limits: Limits, jobs: JobRunner): Promise<void> {
  const { data, maps = [] } = options;
  const roots = maps.length === 0 || options.withBundled ? [...maps, BUNDLED_MAPS] : maps;
  for (const root of roots) if (!existsSync(root)) throw new Error(`There is no world or folder at ${root}.`);
  for (const flag of HEAP_FLAGS) setFlagsFromString(flag);
  const tls = readTls(options);
  const log = await openLog(options.logLevel);
  /** What must be undone however the server ends, which is run in reverse order. */
  const cleanUps: (() => unknown)[] = [];
  let damage: Error | undefined;
  let stop = (): void => {};
  const stopped = new Promise<void>((resolve) => {
    stop = resolve;
  });
  const onDamage = (error: Error): void => {
    damage ??= error;
    stop();
  };
  onStopRequest(stop);

  try {
    makeDataFolder(data);
    cleanUps.push(lockFolder(data));
    const file = databaseFile(data);
    const backupFolder = options.backupDir ?? join(data, 'backups');
    const isNewDatabase = isMissingOrEmpty(file);
    const hadCrashed = existsSync(`${file}-wal`) && !isMissingOrEmpty(`${file}-wal`);
    if (isNewDatabase) refuseToStartAfresh(data, backupFolder);
    const store = openStore(data, MIGRATIONS);
    cleanUps.push(() => store.close());

    cleanUps.push(() => jobs.stop());
    const { rescanSeconds } = limits;
    const catalogue = new Catalogues(roots, { log, jobs, rescanSeconds, unwatched: filesInUse(data) });
    cleanUps.push(() => catalogue.stop());
    // Another process reads the worlds while this one loads the rest of its code.
    const [{ Host }] = await Promise.all([loadHost(), Promise.race([catalogue.start(), stopped])]);
    if (catalogue.listings.length === 0) log.warn(`There is no playable world at ${roots.join(' or ')} yet`);

    const listeners: Listener[] = [];
    const backups = new BackupSchedule(
      {
        data,
        folder: backupFolder,
        everyHours: options.backups ? options.backupHours : undefined,
        kept: options.backupsKept,
        jobs,
        backedUpVersion: hadCrashed ? undefined : store.version(),
        prepare(): number {
          host.prepareForBackup();
          return store.version();
        },
      },
      log,
    );
    cleanUps.push(() => backups.stop({ mayTakeLast: !damage }));
    const onDefaultRoute = isEveryInterface(listeningHost(options)) ? await defaultRouteAddress() : undefined;
    const addresses = new ServerAddresses(options, listeners, onDefaultRoute);
    const host = new Host({
      door: {
        name: options.name,
        passphrase: options.passphrase,
        allowsGuests: options.guests,
        authors: options.authors,
      },
      backups,
      store,
      log,
      limits,
      jobs,
      solver: new BackgroundSolver(jobs, limits),
      draftJobs: new DraftJobs(jobs, limits, BUNDLED_MAPS),
      catalogue: () => catalogue.listings,
      brokenWorlds: () => catalogue.broken,
      addresses: () => addresses.forInvitations(),
      onDamage: (error) => onDamage(new DamageError(file, error.message)),
    });
    cleanUps.push(() => Promise.all(listeners.map((listener) => listener.close())));
    cleanUps.push(() => host.stop({ mayWrite: !damage }));
    const render = metricsRenderer(() => measuresOf(host.figures(), backups.status));
    await listen(host, options, { host: listeningHost(options), tls, log }, render, listeners);
    log.info({ worlds: catalogue.listings.length, data: resolve(data), isNewDatabase }, 'Rushlight is ready');
    const isDoorClosed = store.restrictions.on({ kind: 'door' }) !== undefined;
    process.stdout.write(
      addresses.announcement({ isNewDatabase, isDoorClosed, firstAdminCode: host.firstAdminCode() }),
    );

    if (!isCheckedAtStart(file)) cleanUps.push(checkInBackground(jobs, file, onDamage));
    await stopped;
    log.info('Shutting down');
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
  if (damage) throw damage;
}

/** Reads every page of the database as a job, so that a large one does not slow the start. Returns what cancels it. */
function checkInBackground(jobs: JobRunner, file: string, onDamage: (error: Error) => void): () => void {
  const stopper = new AbortController();
  jobs.run(DATABASE_JOBS, 'findDamage', [file], { signal: stopper.signal }).then(
    (damage) => damage && onDamage(new Error(damage)),
    // Failing to check is no evidence of damage, and SQLite still reports any that play runs into.
    () => {},
  );
  return () => stopper.abort();
}

/** Loads the host's code in stages. Node opens all of an import's files at once, which a low `ulimit -n` forbids. */
async function loadHost(): Promise<typeof import('../host/host.ts')> {
  await import('zod');
  await import('../engine/step.ts');
  await import('../interpreter/interpreter.ts');
  await import('../host/commands/index.ts');
  await import('../transport/web/listener.ts');
  return import('../host/host.ts');
}

const isMissingOrEmpty = (file: string): boolean => !statSync(file, { throwIfNoEntry: false })?.size;

/** An empty server beside its backups would look as if all were well, and would in time rotate them away. */
function refuseToStartAfresh(data: string, backupFolder: string): void {
  const [newest] = backupsIn(backupFolder);
  if (!newest) return;
  const file = resolve(databaseFile(data));
  throw new Error(
    `The database ${file} is ${existsSync(file) ? 'empty' : 'missing'}, but it has backups. ` +
      `To put the newest in its place, run: ${restoreCommand(newest.file, data)}\n` +
      `To begin afresh instead, move the folder ${resolve(backupFolder)} away.`,
  );
}

/** Adds the web listener and then the telnet one to `listeners`, so that the first is closed if the second fails. */
async function listen(
  host: Host,
  options: ServeOptions,
  common: Omit<ListenOptions, 'port'>,
  render: Metrics['render'],
  listeners: Listener[],
): Promise<void> {
  const { listenWeb } = await import('../transport/web/listener.ts');
  const { listenTelnet } = await import('../transport/telnet/listener.ts');
  const { port, telnetPort, trustProxy, publicUrl, allowOrigin = [], publicMetrics = false } = options;
  const metrics = { isPublic: publicMetrics, contentType: METRICS_CONTENT_TYPE, render };
  const web = {
    ...common,
    port,
    clientFolder: BUILT_CLIENT,
    trustProxy,
    publicUrl,
    allowedOrigins: allowOrigin,
    metrics,
  };
  listeners.push(await listenWeb(host, web).catch(explainListenFailure(common.host, port, '--port')));
  listeners.push(
    await listenTelnet(host, { ...common, port: telnetPort }).catch(
      explainListenFailure(common.host, telnetPort, '--telnet-port'),
    ),
  );
}

function explainListenFailure(host: string, port: number, flag: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error.code === 'EADDRINUSE') throw new Error(`Port ${port} is already in use; choose another with ${flag}.`);
    if (error.code === 'EACCES')
      throw new Error(`This user may not listen on port ${port}; choose another with ${flag}.`);
    if (error.syscall)
      throw new Error(`This machine cannot listen on ${host} (${error.code}); choose another address with --host.`);
    throw error;
  };
}

function readTls({ tlsCert, tlsKey }: ServeOptions): ListenOptions['tls'] {
  if (!tlsCert && !tlsKey) return undefined;
  if (!tlsCert || !tlsKey) throw new Error('TLS needs both --tls-cert and --tls-key.');
  try {
    const tls = { cert: readFileSync(tlsCert), key: readFileSync(tlsKey) };
    createSecureContext(tls);
    return tls;
  } catch (error) {
    throw new Error(`The certificate ${tlsCert} and the key ${tlsKey} cannot be used (${(error as Error).message}).`);
  }
}
