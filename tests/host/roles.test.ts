// Roles and named endings on a server: whoever drops out, and whenever, the party can finish.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { LIGHTHOUSE, WIN_THE_LIGHTHOUSE } from '../support/lighthouse.ts';
import { comeBack } from '../support/party.ts';

const start = () => startHost({ worlds: { 'light.json': LIGHTHOUSE } });

async function pair(server, suffix = '') {
  const keeper = await server.guest(`Ana${suffix}`, 'new light');
  const pilot = await server.guest(`Bo${suffix}`, `join ${keeper.state.game}`);
  return { keeper, pilot };
}

test.for([
  ['falls asleep', 'leave'],
  ['leaves for good', 'abandon CODE'],
])('if either holder %s at any step, a newcomer finishes the game', async ([, dropOut]) => {
  const server = start();
  for (const role of ['keeper', 'pilot']) {
    for (const step of WIN_THE_LIGHTHOUSE.keys()) {
      const party = await pair(server, `${role}${step}`);
      const { game } = party.keeper.state;
      for (const [index, [who, line]] of WIN_THE_LIGHTHOUSE.entries()) {
        if (index === step) {
          await party[role].do(dropOut.replace('CODE', game));
          party[role] = await server.guest(`Cy${role}${step}`, `join ${game}`);
          expect(party[role].state.role.id).toBe(role);
        }
        await party[who].do(line);
      }
      await party.keeper.drain();
      expect(party.keeper.state).toMatchObject({
        status: 'won',
        ending: { id: 'harbour', title: 'Safe harbour', others: 1 },
      });
    }
  }
});

test('roles, secrets, seats and choices outlast a crash', async () => {
  const server = start();
  const { pilot } = await pair(server);
  await pilot.do('read chart', 'get in skiff', 'ask widow about oars');
  await server.restart();
  const back = await comeBack(server, pilot);
  expect(back.state).toMatchObject({
    role: { id: 'pilot' },
    aboard: 'skiff',
    choices: [{ command: '1' }, { command: '2' }],
  });
  expect((await back.do('journal')).journal).toContainEqual(
    expect.objectContaining({ secret: true, detail: 'Steer for the pines.' }),
  );
  expect((await back.do('2')).text).toContain('Take them.');
});

test('a sleeper whose role was taken is told so, and can take it back from a sleeper', async () => {
  const server = start();
  const { keeper, pilot } = await pair(server);
  const { game } = keeper.state;
  await pilot.do('leave');
  const cy = await server.guest('Cy', `join ${game}`);
  const { text, state } = await pilot.do(`join ${game}`);
  expect(state.role).toBeUndefined();
  expect(text).toContain('You have no role');
  await cy.do('leave');
  expect((await pilot.do('role pilot')).state).toMatchObject({ role: { id: 'pilot' }, inventory: [{ name: 'chart' }] });
});

test('a restart deals the roles afresh, and a restored save keeps them for a newcomer', async () => {
  const server = start();
  const { keeper, pilot } = await pair(server);
  await pilot.do('ask widow about oars', '2');
  await keeper.do('save early', 'restart');
  await pilot.drain();
  expect([keeper.state.role.id, pilot.state.role.id]).toEqual(['keeper', 'pilot']);
  expect(pilot.state.inventory).toEqual([{ name: 'chart' }]);

  const { state } = await keeper.do('restore early');
  const cy = await server.guest('Cy', `join ${state.game}`);
  expect([state.role.id, cy.state.role.id]).toEqual(['keeper', 'pilot']);
  expect(cy.state.inventory).toEqual([{ name: 'chart' }, { name: 'oars' }]);
});

test('an ending that is lost ends it for the whole party, sleepers and newcomers too, until it is undone', async () => {
  const server = start();
  const { keeper, pilot } = await pair(server);
  const { game } = keeper.state;
  await pilot.do('up');
  expect((await keeper.do('give up')).text).toContain('Or type undo');
  expect(await pilot.drain()).toMatch(/Ending: The wreck \(one of 2\).*The ship strikes\..*You have lost\./s);
  expect(pilot.state).toMatchObject({ status: 'lost', ending: { id: 'wreck', by: 'Ana' } });
  for (const line of ['respawn', 'down']) expect((await pilot.send(line)).ok).toBe(false);

  await keeper.do('undo');
  await pilot.drain();
  expect(pilot.state.status).toBe('playing');
  await pilot.do('leave');
  await keeper.do('give up');
  expect((await pilot.do(`join ${game}`)).text).toContain('The ship strikes.');
  expect((await server.guest('Cy', `join ${game}`)).state.status).toBe('lost');
  expect((await keeper.do('restart')).state.status).toBe('playing');
});

test('the lobby has the author’s own cover', async () => {
  const client = await start().connect({ wantsPages: true });
  const reply = await client.do('guest Ana', 'worlds');
  expect(JSON.stringify(reply)).toMatch(/"minutes":5,.*"author":"A. Keeper","colour":"#1f6f8b","emblem":"⚓"/);
});

test('a game and a save that were stored with version 2 keep a property whose name is now built in', async () => {
  const old = {
    rushlight: 2,
    start: 'den',
    rooms: { den: { text: 'A {den}.' } },
    things: { pen: { in: 'den', props: { portable: true } }, cup: { in: 'den', props: { portable: true } } },
    rules: [{ on: 'grow', do: "SET(ME, 'capacity', GET(ME, 'capacity') + 1); SAY('{' + GET(ME, 'capacity'))" }],
  };
  const server = startHost({ worlds: { 'den.json': old } });
  const ana = await server.guest('Ana', 'new den', 'grow', 'save small');
  await server.stop('shutdown');
  const database = new Database(
    join(
      server.data,
      readdirSync(server.data).find((name) => /\.(?:db|sqlite3?)$/.test(name)),
    ),
  );
  database.prepare('UPDATE worlds SET definition = ?, facts_version = 2').run(JSON.stringify(old));
  expect(database.prepare("UPDATE facts SET property = 'capacity' WHERE property = 'own_capacity'").run().changes).toBe(
    1,
  );
  database.exec("UPDATE saves SET facts = replace(facts, 'own_capacity', 'capacity')");
  database.close();

  await server.restart();
  const back = await comeBack(server, ana);
  expect((await back.do('get all, look, grow')).text).toMatch(/A \{den\}\..*\{2\n$/s);
  expect((await back.do('restore small', 'get all, grow')).text).toMatch(/\{2\n$/);
});
