import { expect, test } from 'vitest';
import { PIT, SLAM } from '../solver/support/small-worlds.ts';
import { startHost } from '../support/host.ts';

const serveBoth = () => startHost({ worlds: { 'slam.json': JSON.stringify(SLAM), 'pit.json': JSON.stringify(PIT) } });

test('a player whom a door locks out for good is told, uses unstuck and finishes', async () => {
  const server = serveBoth();
  const ana = await server.guest('Ana', 'join slam');
  const bo = await server.guest('Bo', 'join slam');
  expect(await bo.send('unstuck')).toMatchObject({ ok: false, state: { room: { id: 'yard' } } });

  await ana.do('north');
  await server.passUntil(bo.hear('Type unstuck to join them'));
  expect((await ana.send('unstuck')).ok).toBe(false);
  expect((await bo.do('unstuck')).state.room).toMatchObject({ id: 'hall', players: [{ name: 'Ana' }] });
  const { suggestion } = await bo.do('hint', 'hint', 'hint');
  expect((await bo.do(suggestion)).state.status).toBe('won');
  expect(await ana.drain()).not.toContain('unstuck');
});

test('a key is brought back from a sleeper who is out of reach, and that outlasts a crash', async () => {
  const server = serveBoth();
  const ana = await server.guest('Ana', 'join pit');
  await server.guest('Bo', 'join pit', 'east', 'get key', 'west', 'down', 'leave');
  await server.passUntil(ana.hear('Type unstuck to mend that'));
  await ana.do('unstuck');

  await server.restart();
  const again = await server.connect();
  await again.resume(ana.token);
  expect((await again.do('north')).state.status).toBe('won');
});

test('a ruined public game points to restore, and rolls over for newcomers', async () => {
  const server = serveBoth();
  const ana = await server.guest('Ana', 'join pit', 'east', 'get key', 'eat key');
  await server.passUntil(ana.hear('can no longer be won'));
  expect(await ana.send('unstuck')).toMatchObject({ ok: false, text: expect.stringMatching(/restore.*restart/) });
  const bo = await server.guest('Bo', 'join pit');
  expect(bo.state.game).not.toBe(ana.state.game);
});

test('a lone player who dies beyond a gate, and leaves its key there, can go on after respawning', async () => {
  const rooms = {
    yard: { exits: { north: { to: 'moor', keys: ['key'] } } },
    moor: { exits: { north: 'bog', east: 'house' } },
    bog: {},
    house: {},
  };
  const rules = [
    { on: 'enter', at: 'bog', do: "END('lost')" },
    { on: 'enter', at: 'house', do: "END('won')" },
  ];
  const things = { key: { in: 'yard', props: { portable: true } } };
  const server = startHost({ worlds: { 'bog.json': { rushlight: 1, start: 'yard', rooms, things, rules } } });
  const ana = await server.guest('Ana', 'join bog', 'get key', 'north', 'north');
  await ana.do('respawn');
  expect((await server.guest('Bo', 'join bog')).state.game).toBe(ana.state.game);
  expect((await ana.do('north', 'east')).state.status).toBe('won');
});

test('those who need what an awake player keeps are told who has it, and can go on in a private copy', async () => {
  const server = serveBoth();
  const ana = await server.guest('Ana', 'join pit');
  expect((await ana.send('unstuck alone')).ok).toBe(false);
  const bo = await server.guest('Bo', 'join pit', 'east', 'get rake');
  expect((await ana.send('unstuck')).text).toContain('Nothing shows');
  await bo.do('get key');
  expect((await bo.send('unstuck')).text).toContain('Nothing shows');
  const { text, suggestion } = await ana.send('unstuck');
  expect(text).toContain('Bo has the key. Ask for it');

  expect((await ana.do(suggestion)).state.game).not.toBe(bo.state.game);
  expect((await ana.do('east', 'get key', 'west', 'north')).state.status).toBe('won');
  expect((await bo.do('look')).state).toMatchObject({ status: 'playing', inventory: [{}, { name: 'key' }] });
});
