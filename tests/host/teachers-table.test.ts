import { expect, test } from 'vitest';
import { PIT } from '../solver/support/small-worlds.ts';
import { startHost } from '../support/host.ts';
import { comeBack } from '../support/party.ts';
import { MANOR } from '../support/worlds.ts';

const ARCADE = {
  ...MANOR,
  things: { ...MANOR.things, gem: { in: 'hall', props: { portable: true, value: 7 } } },
  rules: [...MANOR.rules, { on: 'rise', do: "SET(ME, 'score', 10)" }, { on: 'fall', do: "SET(ME, 'score', 2)" }],
};

async function startClass(worlds = { 'manor.json': ARCADE }) {
  const server = startHost({ worlds });
  const teacher = await server.guest('Teacher', 'register password1');
  await server.admin('grant', 'Teacher');
  async function rowOf(name) {
    const { body } = await server.request(teacher, 'GET admin/progress.csv');
    const [, , , , won, rooms, , score, commands, , playedAt] = new RegExp(`^${name},.*?(?=\\r|$)`, 'm')
      .exec(body)[0]
      .split(',');
    return { won, rooms, score, commands, playedAt };
  }
  return { server, teacher, rowOf };
}

test('a win counts for those who are awake at that moment, whoever looks in afterwards', async () => {
  const { server, rowOf } = await startClass();
  const ana = await server.guest('Ana', 'new manor');
  const bo = await server.guest('Bo', `join ${ana.state.game}`, 'leave');
  await server.guest('Cy', `join ${ana.state.game}`, 'leave');
  await server.guest('Di', `join ${ana.state.game}`);
  await server.restart();
  await (await comeBack(server, ana)).do('accuse butler');
  await (await comeBack(server, bo)).do(`join ${ana.state.game}`, 'look', 'leave');
  await server.restart();
  const rows = await Promise.all(['Ana', 'Bo', 'Cy', 'Di'].map(rowOf));
  expect(rows.map(({ won }) => won)).toEqual(['yes', 'no', 'no', 'yes']);
});

test.for([
  [['rise', 'fall'], '10'],
  [['rise, fall'], '10'],
  [['get gem', 'drop gem'], '7'],
])('the best score of %j outlasts a crash, as do the rooms seen', async ([lines, score]) => {
  const { server, rowOf } = await startClass();
  await server.guest('Ana', 'new manor', ...lines, 'north');
  await server.restart();
  expect(await rowOf('Ana')).toMatchObject({ score, rooms: '2' });
});

test('only game commands count, and only they move the time last played', async () => {
  const { server, rowOf } = await startClass();
  const ana = await server.guest('Ana', 'new manor', 'look', 'get coin');
  const before = await rowOf('Ana');
  await server.pass(5 * 60_000);
  await ana.do('wave', 'say hello', 'who', 'leave');
  expect([before.commands, await rowOf('Ana')]).toEqual(['2', before]);
});

test.for(['the table is shown', 'a moment passes', 'a backup begins'])(
  'the counts are stored once %s',
  async (event) => {
    const { server, rowOf } = await startClass();
    await server.guest('Ana', 'new manor', 'look', 'look', 'look');
    if (event === 'a backup begins') server.host.prepareForBackup();
    else await (event === 'a moment passes' ? server.pass(500) : rowOf('Ana'));
    await server.restart();
    expect((await rowOf('Ana')).commands).toBe('3');
  },
);

test('stuck stays while it is true, and one who dozes has a room and a world', async () => {
  const { server, teacher } = await startClass({ 'pit.json': PIT });
  const row = async () => (await server.request(teacher, 'GET admin/players/:name', { name: 'Ana' })).body;
  const ana = await server.guest('Ana', 'new pit', 'east', 'get key', 'eat key');
  await server.passUntil(ana.hear('can no longer be won'));
  await server.restart();
  const again = await comeBack(server, ana);
  await server.pass(11 * 60_000);
  expect(await row()).toMatchObject({
    status: 'dozing',
    stuck: true,
    game: { world: 'pit', room: ana.state.room.name },
  });
  await again.do('restart');
  expect((await row()).stuck).toBe(false);
});
