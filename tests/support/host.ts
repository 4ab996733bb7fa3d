// A host in the test's own process, on a real database, for tests that must see inside it or make it fail.
import pino from 'pino';
import { MIGRATIONS } from '../../server/cli/paths.ts';
import { resolveLimits } from '../../server/host/contract/limits.ts';
import { Host } from '../../server/host/host.ts';
import { sha256 } from '../../server/host/security/secrets.ts';
import { BackgroundSolver } from '../../server/solver/background/background-solver.ts';
import { openStore } from '../../server/store/open.ts';
import { worldOf } from './table.ts';

export function listingOf(worldId, definition) {
  const snapshot = JSON.stringify(definition);
  return {
    worldId,
    title: worldId,
    format: 'native',
    world: worldOf(definition),
    snapshot,
    worldHash: sha256(snapshot),
  };
}

export function openHost(folder, listing, options = {}) {
  const store = openStore(folder, MIGRATIONS);
  const logged = [];
  const solver = options.solver ?? new BackgroundSolver(resolveLimits());
  const host = new Host({
    store,
    limits: resolveLimits({}, false),
    solver,
    log: pino({ level: 'error' }, { write: (line) => logged.push(JSON.parse(line)) }),
    catalogue: () => [listing],
    addresses: () => ({ web: '', telnet: '' }),
    onDamage: () => {},
    ...options,
  });

  function connect() {
    const waiting = [];
    const client = {
      events: [],
      state: null,
      seq: 0,
      send: (text, seq = ++client.seq) =>
        new Promise((resolve) => {
          waiting.push(resolve);
          client.session.submit({ type: 'line', text, seq });
        }),
    };
    client.session = host.connect({
      address: 'test',
      resumable: true,
      wantsState: true,
      deliver(messages) {
        for (const message of messages) {
          if (message.state !== undefined) client.state = message.state;
          if (message.type === 'reply') waiting.shift()(message);
          else client.events.push(message);
        }
      },
      resumeReading() {},
      close() {},
    });
    return client;
  }

  function close() {
    host.stop({ mayWrite: false });
    store.close();
    return solver.stop();
  }
  return { host, store, logged, connect, close };
}

/** Makes the next commit fail as it would on a full disk, after all of the batch's statements have run. */
export function failNextCommit({ sql }) {
  sql.commit = () => {
    delete sql.commit;
    throw Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });
  };
}
