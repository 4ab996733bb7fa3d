// What others wait while a very large world is read, begun, and opened again from the store.
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { inWaves, TRANSPORTS } from './bot.ts';
import { move } from './cost.ts';
import { against, measure, report } from './measure.ts';
import { corridor } from './size.ts';
import { scratch, startRushlight } from './subject.ts';

const ROOMS = 100_000;
const PLAYERS = 50;
const EVERY_MS = 200;
const TARGET_MS = 100;

async function withPlayers(folder, stages) {
  const server = await startRushlight(folder, '--maps', folder);
  const bots = await inWaves(PLAYERS, async (index) => {
    const bot = await TRANSPORTS.telnet.open(server);
    await bot.send('guest', 'Worlds');
    await bot.send('new bench', 'hub');
    await bot.send(`to${index}`, 'South room');
    return bot;
  });
  const author = await TRANSPORTS.websocket.open(server);
  for (const [label, stage] of Object.entries(stages)) {
    let tookMs;
    async function during() {
      const began = performance.now();
      await stage(author);
      tookMs = performance.now() - began;
      // So that the commands that were held up last are counted.
      await delay(EVERY_MS);
    }
    const result = await measure(server, bots, move, { everyMs: EVERY_MS, during });
    report(`${label}, ${(tookMs / 1000).toFixed(1)} s`, result, against(result.p99Ms, TARGET_MS, ' ms'));
  }
  await server.stop();
  for (const bot of [...bots, author]) bot.close();
}

export async function loading() {
  const folder = scratch();
  const [unseen, file] = [join(folder, '.long.json'), join(folder, 'long.json')];
  writeFileSync(unseen, JSON.stringify(corridor(ROOMS)));
  let returnCode;
  await withPlayers(folder, {
    async reading(author) {
      [, returnCode] = /"returnCode":"(.*?)"/.exec(await author.send('guest Author', 'Worlds'));
      renameSync(unseen, file);
      while (!(await author.send('worlds', 'Worlds')).includes('(long)')) await delay(100);
    },
    'first game': (author) => author.send('new long', 'corridor'),
  });
  rmSync(file);
  await withPlayers(folder, { pinned: (author) => author.send(`connect Author ${returnCode}`, 'corridor') });
}
