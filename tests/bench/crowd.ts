// Thousands of players in games of four, each sending a command every 2 s, half of which change the game.
import { inWaves, TRANSPORTS } from './bot.ts';
import { against, measure, report } from './measure.ts';
import { startRushlight } from './subject.ts';

/** Each runs long enough for full garbage collections to come at their real rate, and for the heap to stop growing. */
const TARGETS = {
  telnet: { players: 20_000, seconds: 60, kilobytes: 10 },
  websocket: { players: 10_000, seconds: 300, kilobytes: 24 },
};
const SPARE_DESCRIPTORS = 60;
const PARTY = 4;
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

/** Each connection is a descriptor in both processes, which have the same limit. */
function mostConnections() {
  const { hard } = process.report.getReport().userLimits?.open_files ?? {};
  return typeof hard === 'number' ? hard - SPARE_DESCRIPTORS : Number.POSITIVE_INFINITY;
}

export async function crowd(name) {
  const { players, seconds, kilobytes } = TARGETS[name];
  const games = Math.floor(Math.min(players, mostConnections()) / PARTY);
  if (games * PARTY < players) console.log(`The limit on open files (ulimit -Hn) is too low for ${players} players.`);
  const server = await startRushlight();
  const idle = await server.probe();
  const bots = (await inWaves(games, (game) => party(server, TRANSPORTS[name], game))).flat();
  const act = (bot, turn) => bot.send(...ROUND[(turn + bot.phase) % ROUND.length]);
  const result = await measure(server, bots, act, { seconds, everyMs: 2000, warmUpMs: 4000 });
  const memory = against((result.rss - idle.rss) / 1024 / bots.length, kilobytes, ' KB a player');
  report(`${bots.length} by ${name}`, result, `${against(result.p99Ms, 25, ' ms')} ${memory}`);
  console.log(`${''.padEnd(24)}${result.fullCollections} full collections in ${seconds} s`);
  await server.stop();
  for (const bot of bots) bot.close();
}
