import pino from 'pino';
import { describe, expect, test } from 'vitest';
import { Batch } from '../../server/host/core/batch.ts';
import { createContext } from '../../server/host/core/context.ts';
import { OPERATIONS } from '../../server/host/operations/index.ts';
import { operate, THE_HOST } from '../../server/host/operations/operation.ts';
import { scratchFolder } from '../support/files.ts';
import { startHost } from '../support/host.ts';
import { listingsAt } from '../support/listings.ts';
import { MILL_ONLY, names } from '../support/worlds.ts';

/** Ana is an admin, Bo owns a game that Cy is in, and none of them is connected. */
async function withNobodyConnected() {
  const server = startHost(MILL_ONLY);
  await server.guest('Ana', 'register password1', 'join mill', 'quit');
  await server.admin('grant', 'Ana');
  const bo = await server.guest('Bo', 'new mill', 'get key');
  const { game } = bo.state;
  const cy = await server.guest('Cy', 'register password1', `join ${game}`, 'get lamp', 'quit');
  await bo.do('quit');

  const { store, solver, host } = server;
  const listings = listingsAt(scratchFolder(MILL_ONLY.worlds));
  const options = {
    store,
    solver,
    limits: host.limits,
    log: pino({ enabled: false }),
    catalogue: () => listings,
    addresses: () => ({}),
  };
  const actorNamed = (name) => (name === THE_HOST.name ? THE_HOST : { name, id: store.accounts.byName(name).id });
  function run(name, operation, given = { name: 'Cy', game, world: 'mill', text: 'Tea' }) {
    const args = Object.fromEntries(operation.parameters.map((parameter) => [parameter, given[parameter] ?? '']));
    const batch = new Batch(createContext({ ...options, commandWords: new Set() }));
    let result;
    const hasWritten = batch.run(() => {
      result = operate(batch, actorNamed(name), operation, args);
    });
    batch.commit();
    return { ...result, hasWritten };
  }
  return { server, game, bo, cy, run };
}

const named = (wanted) => OPERATIONS.find(({ name }) => name === wanted);

const NOT_ALLOWED = { host: ['Ana', 'Bo', 'Cy'], admin: ['Bo', 'Cy'], owner: ['Ana', 'Cy'] };
const ALLOWED = { host: THE_HOST.name, admin: 'Ana', owner: 'Bo' };

describe('with no session', () => {
  test.for(OPERATIONS)('$name is for the $who, and for nobody else', async (operation) => {
    const { run } = await withNobodyConnected();
    for (const name of NOT_ALLOWED[operation.who])
      expect(run(name, operation), name).toMatchObject({ ok: false, isForbidden: true, hasWritten: false });
    expect(run(ALLOWED[operation.who], operation).isForbidden).toBeUndefined();
  });

  test('an owner puts a player out, and restarts the game', async () => {
    const { server, game, bo, cy, run } = await withNobodyConnected();
    const [code] = /\w+(?=\.$)/.exec(run('Bo', named('put-out'), { game, name: 'cy' }).text);
    expect(run('Bo', named('restart'), { game }).isForbidden).toBe(true);
    expect(run('Bo', named('restart'), { game: code }).ok).toBe(true);

    expect((await (await server.connect()).resume(cy.token)).state).toBeNull();
    const { state } = await (await server.connect()).resume(bo.token);
    expect([state.game, names(state.room.items)]).toEqual([code, ['key', 'tag', 'lamp']]);
  });

  test('an admin cannot act on an admin, and only what was done is logged', async () => {
    const { server, run } = await withNobodyConnected();
    expect(run('Ana', named('ban'), { name: 'ana' })).toMatchObject({ ok: false, text: 'Ana is an admin.' });
    expect(run('Ana', named('ban'), { name: 'Nobody' }).ok).toBe(false);
    expect(run('Ana', named('ban'), { name: 'cy' }).ok).toBe(true);
    expect([...server.store.adminLog.all()].slice(1)).toMatchObject([{ admin: 'Ana', act: 'ban', subject: 'Cy' }]);
  });
});
