// `rushlight serve`: wires the store, the worlds, the host and the transports together, and takes them down again.
import { existsSync, readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { Catalogue } from '../catalogue/catalogue.ts';
import { resolveLimits } from '../host/contract/limits.ts';
import type { Addresses } from '../host/core/context.ts';
import { Host } from '../host/host.ts';
import { BackgroundSolver } from '../solver/background/background-solver.ts';
import { checkInBackground, DamageError } from '../store/inspect.ts';
import { lockFolder } from '../store/lock.ts';
import { databaseFile, filesInUse, isCheckedAtStart, makeDataFolder, openStore } from '../store/open.ts';
import type { Listener, ListenOptions } from '../transport/listener.ts';
import { listenTelnet } from '../transport/telnet/listener.ts';
import { listenWeb } from '../transport/web/listener.ts';
import { addressesAt, isEveryInterface, lanAddresses } from './addresses.ts';
import { openLog } from './log.ts';
import { METRICS_CONTENT_TYPE, metricsRenderer } from './metrics.ts';
import { BUILT_CLIENT, BUNDLED_MAPS, MIGRATIONS } from './paths.ts';
import type { ServeOptions } from './serve-options.ts';
import { onStopRequest } from './stop-requests.ts';

/** Left to itself, V8 may collect a crowd's whole heap every few seconds to save a little memory, and each slows play. */
const HEAP_GROWTH_PERCENT = 150;

export async function serve(options: ServeOptions): Promise<void> {
  const { data, maps = BUNDLED_MAPS } = options;
  if (!existsSync(maps)) throw new Error(`There is no world or folder at ${maps}.`);
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  const tls = readTls(options);
  const log = await openLog(options.logLevel);
  /** Run last first, however the server ends. */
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
    const store = openStore(data, MIGRATIONS);
    cleanUps.push(() => store.close());

    const limits = resolveLimits(options, options.rateLimits);
    const catalogue = new Catalogue({ root: maps, log, limits, unwatched: filesInUse(data) });
    cleanUps.push(() => catalogue.stop());
    await Promise.race([catalogue.start(), stopped]);
    if (catalogue.listings.length === 0) log.warn(`There is no playable world at ${maps} yet`);

    const listeners: Listener[] = [];
    const solver = new BackgroundSolver(limits);
    cleanUps.push(() => solver.stop());
    const host = new Host({
      store,
      log,
      limits,
      solver,
      catalogue: () => catalogue.listings,
      brokenWorlds: () => catalogue.broken,
      addresses: () => invitationAddresses(options, listeners),
      onDamage: (error) => onDamage(new DamageError(file, error.message)),
    });
    cleanUps.push(() => Promise.all(listeners.map((listener) => listener.close())));
    cleanUps.push(() => host.stop({ mayWrite: !damage }));
    await listen(host, options, { host: listeningHost(options), tls, log }, listeners);
    announce(options, listeners, log, catalogue.listings.length);

    if (!isCheckedAtStart(file)) cleanUps.push(checkInBackground(file, onDamage));
    await stopped;
    log.info('Shutting down');
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
  if (damage) throw damage;
}

const listeningHost = ({ lan, host }: ServeOptions): string => (lan && !isEveryInterface(host) ? '0.0.0.0' : host);

/** Adds the web listener and then the telnet one to `listeners`, so that the first is closed if the second fails. */
async function listen(
  host: Host,
  options: ServeOptions,
  common: Omit<ListenOptions, 'port'>,
  listeners: Listener[],
): Promise<void> {
  const { port, telnetPort, trustProxy, publicUrl, allowOrigin = [], publicMetrics = false } = options;
  const metrics = { isPublic: publicMetrics, contentType: METRICS_CONTENT_TYPE, render: metricsRenderer(host) };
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

function addressesOf(options: ServeOptions, [web, telnet]: readonly Listener[], name?: string): Addresses {
  const host = listeningHost(options);
  const reachable = isEveryInterface(host) ? (lanAddresses()[0] ?? '127.0.0.1') : host;
  return addressesAt(name ?? reachable, web?.port ?? 0, telnet?.port ?? 0, Boolean(options.tlsCert));
}

function invitationAddresses(options: ServeOptions, listeners: readonly Listener[]): Addresses {
  const { publicUrl } = options;
  return publicUrl
    ? { ...addressesOf(options, listeners, new URL(publicUrl).hostname), web: publicUrl }
    : addressesOf(options, listeners);
}

function announce(options: ServeOptions, listeners: readonly Listener[], log: Logger, worlds: number): void {
  const { web, telnet } = addressesOf(options, listeners);
  const isLocal = /^(?:127\.|::1$|localhost$)/.test(listeningHost(options)) && !options.publicUrl;
  log.info({ worlds, data: options.data }, 'Rushlight is ready');
  const advice = isLocal ? 'Only this machine can connect. Start with --lan to let friends on your network in.\n' : '';
  process.stdout.write(`Web:    ${web}\nTelnet: ${telnet}\n${advice}`);
}
