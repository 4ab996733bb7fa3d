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

async function floorOf(name) {
  const Bot = TRANSPORTS[name];
  const floor = await run(
    await startFloor(),
    (subject) => inWaves(PLAYERS, () => Bot.open(subject, { isFloor: true })),
    (bot) => bot.send('look', 'xxx'),
  );
  report(`${name} floor`, floor);
  return floor.cpuMicros;
}

/** In multiples of the floor. */
const TARGETS = { telnet: { look: 1.7, move: 2.5 }, websocket: { look: 1.7, move: 3 } };

export async function cost(name) {
  const floorMicros = await floorOf(name);
  const apart = (server) => seat(server, TRANSPORTS[name], (index) => `to${index}`);
  for (const [load, act] of Object.entries({ look, move })) {
    const result = await run(await startRushlight(), apart, act);
    report(`${name} ${load}`, result, against(result.cpuMicros / floorMicros, TARGETS[name][load], ' × floor'));
  }
}

export async function chat(name) {
  const result = await run(await startRushlight(), (server) => seat(server, TRANSPORTS[name], () => 'hall'), talk);
  report(`${name} talk`, result, `${result.cpuMicrosPerLine.toFixed(2)} µs a line delivered`);
}
