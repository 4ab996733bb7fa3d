import { expect, onTestFinished, test, vi } from 'vitest';
import { resolveLimits } from '../../server/host/contract/limits.ts';
import { BackgroundSolver } from '../../server/solver/background/background-solver.ts';
import { levers } from '../solver/support/large-worlds.ts';
import { PIT, SLAM, WIN } from '../solver/support/small-worlds.ts';
import { startHost } from '../support/host.ts';
import { alone, worldOf } from '../support/table.ts';

function open(definition, limits = {}) {
  const server = startHost({ worlds: { 'world.json': definition }, limits });
  const checks = vi.spyOn(server.solver, 'trouble');
  async function guest(name, ...lines) {
    const client = await server.guest(name, ...lines);
    client.notices = () => client.events.filter(({ text }) => text.includes('unstuck'));
    return client;
  }
  return { ...server, checks, guest };
}

test('joining, walking about and handling things are never checked, and a player is told only once', async () => {
  const { checks, guest, passUntil } = open(SLAM);
  const idler = await guest('Cy', 'new world', 'east', 'get rake', 'west', 'drop rake');
  await guest('Di', `join ${idler.state.game}`, 'get rake', 'give rake to cy', 'east');
  const bo = await guest('Bo', 'join world');
  const ana = await guest('Ana', 'join world', 'north');
  // Checks run in order, so one for the first game would have come before this.
  await passUntil(bo.hear('unstuck'));
  expect(checks).toHaveBeenCalledTimes(1);

  const ed = await guest('Ed', 'join world');
  await passUntil(ed.hear('unstuck'));
  expect([ed, bo, ana].map(({ notices }) => notices().length)).toEqual([1, 1, 0]);
});

test('two players who each hold what the other needs win by following their hints', async () => {
  const rooms = { ...PIT.rooms, yard: { exits: { east: 'shed' } } };
  const { guest } = open({ ...PIT, rooms, rules: [{ on: 'pray', if: 'HAS(ME, key) AND HAS(ME, rake)', do: WIN }] });
  const players = [
    await guest('Ana', 'join world', 'east', 'get key'),
    await guest('Bo', 'join world', 'east', 'get rake'),
  ];
  for (let turn = 0; turn < 6 && players[0].state.status !== 'won'; turn++) {
    const { send } = players[turn % 2];
    const { suggestion } = (await Promise.all(['hint', 'hint', 'hint'].map((line) => send(line)))).at(-1);
    if (suggestion) await send(suggestion);
  }
  expect(players[0].state.status).toBe('won');
});

test('a cure whose commit fails is undone', async () => {
  const { guest, checks, failNextCommit, passUntil } = open(SLAM);
  const bo = await guest('Bo', 'join world');
  await guest('Ana', 'join world', 'north');
  await passUntil(bo.hear('unstuck'));
  const trouble = await checks.mock.results[0].value;
  checks.mockImplementationOnce(async () => {
    failNextCommit();
    return trouble;
  });
  expect(await bo.send('unstuck')).toMatchObject({ ok: false, state: { room: { id: 'yard' } } });
  expect((await bo.send('unstuck')).state.room.id).toBe('hall');
});

test('play goes on during a search, and hints past the limit of the queue are refused', async () => {
  const { guest } = open({ rushlight: 1, start: 'r0', ...levers(40) }, { maxWaitingSearches: 1, searchSeconds: 1 });
  const players = [await guest('Ana', 'new world'), await guest('Bo', 'new world'), await guest('Cy', 'new world')];
  const order = [];
  const replies = players.map(({ send }) => send('hint').then(({ text }) => order.push(text)));
  await replies[2];
  order.push((await players[2].send('east')).state.room.id);
  await Promise.all(replies);
  const noHint = expect.stringContaining('no hint just now');
  expect(order).toEqual([expect.stringContaining('waiting searches'), 'r1', noHint, noHint]);
});

test('a question that ends the thread fails alone, and what players wait for goes first', async () => {
  const solver = new BackgroundSolver(resolveLimits());
  onTestFinished(() => solver.stop());
  const { game, id } = alone(worldOf(PIT));
  const situation = { facts: game.facts(), worldHash: 'pit', snapshot: () => JSON.stringify(PIT) };
  const order = [];
  const broken = solver.trouble({ ...situation, worldHash: 'broken', snapshot: () => '{' }, { mayRespawn: true });
  const answered = Promise.all([
    solver.trouble(situation, { mayRespawn: true }).then(() => order.push('check')),
    solver
      .hint(situation, { asker: id, mayRespawn: true, earlier: [] })
      .then(({ suggestion }) => order.push(suggestion)),
  ]);
  await expect(broken).rejects.toThrow('JSON');
  await answered;
  expect(order).toEqual(['go east', 'check']);
});
