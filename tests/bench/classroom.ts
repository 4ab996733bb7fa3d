// 200 browsers in one room, each with a map of 30 rooms, and each stepping out or back once in 5 s.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inWaves, TRANSPORTS } from './bot.ts';
import { against, measure, report } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const PUPILS = 200;
const ROOMS = 30;

const RING = Array.from({ length: ROOMS }, (_, room) => ({
  name: `Cloister ${room}`,
  desc: 'The arches go on.',
  exits: { east: (room + 1) % ROOMS, west: (room + ROOMS - 1) % ROOMS },
}));

export async function classroom() {
  const folder = scratch();
  writeFileSync(join(folder, 'bench.json'), JSON.stringify(RING));
  const server = await startRushlight(folder);
  const bots = await inWaves(PUPILS, async (index) => {
    const bot = await TRANSPORTS.websocket.open(server, { wantsMap: true });
    await bot.send(`guest P${index}`, 'Worlds');
    await bot.send('join bench', 'Cloister 0');
    await bot.send(Array(ROOMS).fill('east').join(', '), `Cloister ${ROOMS - 1}`);
    return bot;
  });
  const step = (bot, turn) => bot.send(turn % 2 === 0 ? 'east' : 'west', 'Cloister');
  const result = await measure(server, bots, step, { seconds: 10, everyMs: 5000, warmUpMs: 5000 });
  report('200 browsers in a room', result, against(result.busyPercent, 30, '% busy'));
  await server.stop();
  for (const bot of bots) bot.close();
}
