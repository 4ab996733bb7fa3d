import { expect, test } from 'vitest';
import { startHost } from '../support/host.ts';

const TOWER = {
  rushlight: 2,
  pace: 10,
  start: 'belfry',
  goals: [{ text: 'Hear three', done: "GET(GAME, 'strokes') >= 3" }],
  rooms: { belfry: { exits: { down: 'stair' } }, stair: { dark: "GET(GAME, 'strokes') > 0", exits: { up: 'belfry' } } },
  rules: [{ on: 'tick', do: "SET(GAME, 'strokes', GET(GAME, 'strokes') + 1); SAY('Stroke ' + GET(GAME, 'strokes'))" }],
};

const strokesHeard = ({ events }) => events.flatMap(({ text }) => text.match(/(?<=Stroke )\d+/g) ?? []).map(Number);

async function tower() {
  const server = startHost({ worlds: { 'tower.json': TOWER } });
  return { server, ana: await server.guest('Ana', 'join tower') };
}

test('the clock moves by itself after a pause, and a command begins the pause again', async () => {
  const { server, ana } = await tower();
  await server.pass(10_500);
  expect(strokesHeard(ana)).toEqual([1]);
  await server.pass(6000);
  expect((await ana.do('wait')).text).toContain('Stroke 2');
  await server.pass(6000);
  expect(strokesHeard(ana)).toEqual([1]);
  await server.pass(5000);
  expect(strokesHeard(ana)).toEqual([1, 3]);
  expect(ana.state.goals).toEqual([{ text: 'Hear three', done: true }]);
});

test('it stops two minutes after anybody typed, and starts again when somebody does', async () => {
  const { server, ana } = await tower();
  await server.pass(300_000);
  expect(strokesHeard(ana)).toHaveLength(11);
  await ana.do('look');
  await server.pass(500);
  expect(strokesHeard(ana)).toHaveLength(12);
});

test('a tick whose commit fails is told to nobody, and is neither lost nor doubled by a crash', async () => {
  const { server, ana } = await tower();
  await server.pass(9500);
  server.failNextCommit();
  await server.pass(3000);
  expect(strokesHeard(ana)).toEqual([1]);
  await server.restart('crash');
  const again = await server.connect();
  await again.resume(ana.token);
  await server.pass(10_500);
  expect(strokesHeard(again)).toEqual([2]);
});

test('goals and darkness reach the State of a player in another room', async () => {
  const { server, ana } = await tower();
  const bo = await server.guest('Bo', 'join tower', 'down');
  expect(bo.state.room.dark).toBe(true);
  await ana.do('leave');
  await server.pass(21_000);
  expect(bo.state.goals).toEqual([{ text: 'Hear three', done: true }]);
});
