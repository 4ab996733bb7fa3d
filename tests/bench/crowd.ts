// 10,000 players in 2,500 games, each sending a command every 2 s, half of which change the game.
import { inWaves, TRANSPORTS } from './bot.ts';
import { against, measure, report } from './measure.ts';
import { startRushlight } from './subject.ts';

const GAMES = 2500;
const PARTY = 4;
/** Long enough to take in full garbage collections, at their real rate. */
const SECONDS = 60;
const ROUND = [
  ['north', 'North room'],
  ['look', 'Lamplight'],
  ['south', 'South room'],
  ['look', 'Lamplight'],
];

async function party(server, Bot, game) {
  const bots = [];
  let code;
  for (let member = 0; member < PARTY; member++) {
    const bot = await Bot.open(server);
    await bot.send(`guest P${game * PARTY + member}`, 'Worlds');
    const opening = await bot.send(code ? `join ${code}` : 'new bench', 'Doors');
    code ??= /code (\w{8})/.exec(opening)[1];
    await bot.send('to0', 'South room');
    // Half of the players look while the other half move.
    bots.push(Object.assign(bot, { phase: member % 2 === 0 ? 0 : 3 }));
  }
  return bots;
}

export async function crowd() {
  for (const [name, Bot] of Object.entries(TRANSPORTS)) {
    const server = await startRushlight();
    const idle = await server.probe();
    const bots = (await inWaves(GAMES, (game) => party(server, Bot, game))).flat();
    const result = await measure(server, bots, (bot, turn) => bot.send(...ROUND[(turn + bot.phase) % ROUND.length]), {
      seconds: SECONDS,
      everyMs: 2000,
    });
    const kilobytes = (result.rss - idle.rss) / 1024 / bots.length;
    report(`${name} crowd`, result, `${against(result.p99Ms, 50, ' ms')} ${against(kilobytes, 40, ' KB a player')}`);
    await server.stop();
    for (const bot of bots) bot.close();
  }
}
