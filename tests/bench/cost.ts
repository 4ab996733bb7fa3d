// What one command costs, against the floor measured in the same run.
import { inWaves, TRANSPORTS } from './bot.ts';
import { against, measure, report } from './measure.ts';
import { startFloor, startRushlight } from './subject.ts';

const PLAYERS = 200;

export const look = (bot) => bot.send('look', 'Lamplight');
export const move = (bot, turn) => (turn % 2 === 0 ? bot.send('north', 'North room') : bot.send('south', 'South room'));
const talk = (bot) => bot.send('say Has anyone seen the key to the north door?', 'You say');

/** Players in the one public game, each through the exit that `exitFor` names. */
export function seat(server, Bot, exitFor) {
  return inWaves(PLAYERS, async (index) => {
    const bot = await Bot.open(server);
    await bot.send(`guest P${index}`, 'Worlds');
    await bot.send('join bench', 'Doors');
    await bot.send(exitFor(index), 'You go');
    return bot;
  });
}

async function run(subject, makeBots, act) {
  const bots = await makeBots(subject);
  const result = await measure(subject, bots, act);
  for (const bot of bots) bot.close();
  await subject.stop();
  return result;
}

export async function cost() {
  for (const [name, Bot] of Object.entries(TRANSPORTS)) {
    const floor = await run(
      await startFloor(),
      (subject) => inWaves(PLAYERS, () => Bot.open(subject, true)),
      (bot) => bot.send('look', 'xxx'),
    );
    report(`${name} floor`, floor);
    const apart = (server) => seat(server, Bot, (index) => `to${index}`);
    for (const [load, act, target] of [
      ['look', look, 2],
      ['move', move, 4],
    ]) {
      const result = await run(await startRushlight(), apart, act);
      report(`${name} ${load}`, result, against(result.cpuMicros / floor.cpuMicros, target, ' × floor'));
    }
    const chat = await run(await startRushlight(), (server) => seat(server, Bot, () => 'hall'), talk);
    report(
      `${name} talk`,
      chat,
      `${chat.cpuMicrosPerLine.toFixed(2)} µs a line ${against(chat.cpuMicrosPerLine / floor.cpuMicros, 1, ' × floor')}`,
    );
  }
}
