// What an evening costs: parties of four browsers play the flagships through, with chat, looks and slips mixed in.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/process.ts';
import { inWaves, TRANSPORTS } from './bot.ts';
import { measure, report } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const WORLDS = ['dawn', 'observatory'];
const PARTIES = 50;
const FOLLOWERS = 3;
/** At first, much of the CPU goes on compiling the server's code, which an evening pays for only once. */
const WARM_UP_MS = 30_000;
/** None of these takes time in the story, so the leader's solution still holds. */
const ASIDES = ['say Shall we try the other way?', 'look', 'inventory', 'lok at the thing', 'options', 'goals'];

const solutionOf = (id) =>
  readFileSync(join(ROOT, `tests/fixtures/transcripts/${id}.txt`), 'utf8').match(/(?<=^>>> ).*/gm);

async function party(server, number, wins) {
  const open = async (name) => {
    const bot = await TRANSPORTS.websocket.open(server, { wantsMap: true });
    await bot.send(`guest ${name}`, 'Worlds');
    return bot;
  };
  const world = WORLDS[number % WORLDS.length];
  const leader = await open(`Leader${number}`);
  const code = /code (\w{8})/.exec(await leader.send(`new ${world}`, 'code'))[1];
  const script = [...solutionOf(world), '/restart'];
  leader.act = async (turn) => {
    if ((await leader.send(script[turn % script.length], '')).includes('You have won')) wins.count++;
  };
  const followers = await inWaves(FOLLOWERS, async (index) => {
    const bot = await open(`Friend${number}x${index}`);
    await bot.send(`join ${code}`, 'code');
    await bot.send(`/follow Leader${number}`, '');
    return Object.assign(bot, { act: (turn) => bot.send(ASIDES[(turn + index) % ASIDES.length], '') });
  });
  return [leader, ...followers];
}

export async function realPlay() {
  const server = await startRushlight(scratch(), '--with-bundled');
  const wins = { count: 0 };
  const bots = (await inWaves(PARTIES, (number) => party(server, number, wins))).flat();
  const result = await measure(server, bots, (bot, turn) => bot.act(turn), {
    seconds: 60,
    everyMs: 500,
    warmUpMs: WARM_UP_MS,
  });
  report(`${bots.length} in real play`, result, `${result.busyPercent.toFixed(0)}% busy, ${wins.count} games won`);
  await server.stop();
  for (const bot of bots) bot.close();
}
