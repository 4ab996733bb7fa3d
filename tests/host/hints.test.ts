import { expect, test, vi } from 'vitest';
import { resolveLimits } from '../../server/host/contract/limits.ts';
import { BackgroundSolver } from '../../server/solver/background/background-solver.ts';
import { levers } from '../solver/support/large-worlds.ts';
import { PIT, SLAM, WIN } from '../solver/support/small-worlds.ts';
import { startHost } from '../support/host.ts';
import { startJobs } from '../support/jobs.ts';
import { alone, sit, worldOf } from '../support/table.ts';

function open(definition, limits = {}) {
  const server = startHost({ worlds: { 'world.json': definition }, limits });
  const checks = vi.spyOn(server.solver, 'stuckReport');
  async function guest(name, ...lines) {
    const client = await server.guest(name, ...lines);
    client.notices = () => client.events.filter(({ text }) => text.includes('unstuck'));
    return client;
  }
  return { ...server, checks, guest };
}

const HARD = { rushlight: 1, start: 'r0', ...levers(40) };

function situationOf(definition, game, isWanted = () => true) {
  const snapshot = JSON.stringify(definition);
  return { worldHash: snapshot, facts: () => game.facts(), snapshot: () => snapshot, isWanted };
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

test('a hint spells out a secret only once the one who knows it has passed it on', async () => {
  const { guest } = open({
    rushlight: 3,
    start: 'hall',
    players: 2,
    roles: { porter: { briefing: 'You can dial.' }, clerk: { briefing: 'The number is {GAME.code}.' } },
    rooms: { hall: {} },
    rules: [
      { on: 'start', once: true, do: 'GAME.code = RAND(1000, 9999)' },
      { on: "'dial *'", if: "ROLE(ME) = 'porter' AND WORDS = GAME.code", do: WIN },
    ],
  });
  const [ana, bo] = [await guest('Ana', 'join world'), await guest('Bo', 'join world')];
  const hintsFor = ({ send }) => Promise.all(['hint', 'hint', 'hint'].map((line) => send(line)));
  for (const { text, suggestion } of await hintsFor(ana)) {
    expect([text, suggestion]).toEqual([expect.stringContaining('Ask Bo'), undefined]);
    expect(text).not.toMatch(/\d{4}/);
  }
  await bo.send((await hintsFor(bo)).at(-1).suggestion);
  await ana.send((await hintsFor(ana)).at(-1).suggestion);
  expect(ana.state.status).toBe('won');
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
  const { guest } = open(HARD, { maxWaitingSearches: 1, searchSeconds: 1 });
  const players = [await guest('Ana', 'new world'), await guest('Bo', 'new world'), await guest('Cy', 'new world')];
  const order = [];
  const replies = players.map(({ send }) => send('hint').then(({ text }) => order.push(text)));
  await replies[2];
  order.push((await players[2].send('east')).state.room.id);
  await Promise.all(replies);
  const noHint = expect.stringContaining('No sure way on');
  expect(order).toEqual([expect.stringContaining('waiting searches'), 'r1', noHint, noHint]);
});

test('a question that throws fails alone, and what players wait for goes first', async () => {
  const solver = new BackgroundSolver(startJobs(), resolveLimits());
  const { game, id } = alone(worldOf(PIT));
  const situation = situationOf(PIT, game);
  const order = [];
  const broken = solver.stuckReport({ ...situation, worldHash: 'broken', snapshot: () => '{' }, { mayRespawn: true });
  const answered = Promise.all([
    solver.stuckReport(situation, { mayRespawn: true }).then(() => order.push('check')),
    solver.hint(situation, { asker: id, mayRespawn: true }).then(({ suggestion }) => order.push(suggestion)),
  ]);
  await expect(broken).rejects.toThrow('JSON');
  await answered;
  expect(order).toEqual(['go east', 'check']);
});

test('a whole class in one position is answered, however the search ends', async () => {
  // Sixty searches of two seconds would outlast the test.
  const { guest } = open(HARD, { searchSeconds: 2 });
  const players = await Promise.all(Array.from({ length: 60 }, (_, index) => guest(`P${index}`, 'join world')));
  const replies = await Promise.all(players.map(({ send }) => send('hint')));
  expect(new Set(replies.map(({ text }) => text))).toEqual(new Set([expect.stringContaining('No sure way on')]));
});

test('the searches of a connection that has closed are dropped, whether they wait or have begun', async () => {
  const server = startHost({ worlds: { 'hard.json': HARD, 'pit.json': PIT }, limits: { searchSeconds: 3600 } });
  const hints = vi.spyOn(server.solver, 'hint');
  const leavers = [await server.guest('Ana', 'new hard'), await server.guest('Cy', 'new hard', 'east')];
  for (const { send } of leavers) send('hint').catch(() => {});
  await expect.poll(() => hints.mock.calls.length).toBe(2);
  for (const { drop } of leavers) drop();
  const bo = await server.guest('Bo', 'new pit');
  expect((await bo.send('hint')).text).toContain('Make your way');
});

test('an account that has had a turn waits behind those that have not', async () => {
  const solver = new BackgroundSolver(startJobs(), resolveLimits());
  const ana = alone(worldOf(PIT));
  const bo = sit(ana.game, 'Bo');
  const order = [];
  const ask = ({ id }) =>
    solver.hint(situationOf(PIT, ana.game), { asker: id, mayRespawn: true }).then(() => order.push(id));
  await Promise.all([ana, ana, ana, bo].map(ask));
  expect(order).toEqual([ana.id, bo.id, ana.id, ana.id]);
});

test('a game that has really changed is checked before those in which somebody only woke', async () => {
  const { guest, checks, passUntil } = open(PIT);
  for (const name of ['Ana', 'Bo', 'Cy']) {
    const sleeper = await guest(name, 'new world');
    await sleeper.do('leave', `join ${sleeper.state.game}`);
  }
  const di = await guest('Di', 'new world', 'down');
  await passUntil(di.hear('stuck'));
  expect(checks.mock.calls[0][0].facts()).toContainEqual(expect.objectContaining({ value: 'Di' }));
});
