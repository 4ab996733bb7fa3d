// 200 players in one game of the flagship ask for their first hint at once.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { BUNDLED_MAPS } from '../../server/cli/paths.ts';
import { inWaves, TRANSPORTS } from './bot.ts';
import { against } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const PLAYERS = 200;

export async function hints() {
  const folder = scratch();
  cpSync(join(BUNDLED_MAPS, 'dawn.json'), join(folder, 'bench.json'));
  const server = await startRushlight(folder);
  const bots = await inWaves(PLAYERS, async (index) => {
    const bot = await TRANSPORTS.websocket.open(server);
    for (const line of [`guest P${index}`, 'join bench']) await bot.send(line, '"ok":true');
    return bot;
  });
  const began = performance.now();
  await Promise.all(bots.map((bot) => bot.send('hint', 'Ask again')));
  const seconds = (performance.now() - began) / 1000;
  console.log(
    `${PLAYERS} hints from one position: all answered in ${seconds.toFixed(1)} s ${against(seconds, 8, ' s')}`,
  );
  await server.stop();
  for (const bot of bots) bot.close();
}
