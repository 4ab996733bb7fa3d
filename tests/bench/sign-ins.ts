// 200 players move about while 100 others make accounts at once, with the real hash.
import { inWaves, TRANSPORTS } from './bot.ts';
import { move, placePlayers } from './cost.ts';
import { against, measure, report } from './measure.ts';
import { startRushlight } from './subject.ts';

export async function signIns() {
  const Bot = TRANSPORTS.telnet;
  const server = await startRushlight();
  const bots = await placePlayers(server, Bot, (index) => `to${index}`);
  const newcomers = await inWaves(100, () => Bot.open(server));
  let seconds = 0;
  async function during() {
    const began = performance.now();
    await Promise.all(newcomers.map((bot, index) => bot.send(`create N${index} password${index}`, 'Welcome')));
    seconds = (performance.now() - began) / 1000;
  }
  const result = await measure(server, bots, move, { everyMs: 200, during });
  report('during 100 sign-ins', result, `all in after ${seconds.toFixed(1)} s ${against(result.p99Ms, 50, ' ms')}`);
  await server.stop();
  for (const bot of [...bots, ...newcomers]) bot.close();
}
