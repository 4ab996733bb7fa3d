// What one command costs, against the floor measured in the same run.
import { inWaves, TRANSPORTS } from './bot.ts';
import { against, measure, report } from './measure.ts';
import { startFloor, startRushlight } from './subject.ts';

const PLAYERS = 200;
const ROUNDS = 80;

export const look = (bot) => bot.send('look', 'Lamplight');
export function move(bot) {
  bot.isNorth = !bot.isNorth;
  return bot.isNorth ? bot.send('north', 'North room') : bot.send('south', 'South room');
}
const talk = (bot) => bot.send('say Has anyone seen the key to the north door?', 'You say');

/** Players in the one public game, each through the exit that `exitFor` names. */
export function placePlayers(server, Bot, exitFor) {
  return inWaves(PLAYERS, async (index) => {
    const bot = await Bot.open(server);
    await bot.send(`guest P${index}`, 'Worlds');
    await bot.send('join bench', 'Doors');
    await bot.send(exitFor(index), 'You go');
    return bot;
  });
}

async function end(subject, bots) {
  for (const bot of bots) bot.close();
  await subject.stop();
}

/** A machine's speed drifts from second to second, so the loads take many short turns, and each meets the same drift. */
async function measureInTurns(loads) {
  for (const { subject, bots, act } of loads) await measure(subject, bots, act, { seconds: 1 });
  const turns = loads.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { subject, bots, act }] of loads.entries())
      turns[index].push(await measure(subject, bots, act, { seconds: 0.125, warmUpMs: 25 }));
  }
  for (const { subject, bots } of loads) await end(subject, bots);
  return turns.map(meanOf);
}

function meanOf(results) {
  const mean = (figure) => results.reduce((sum, result) => sum + result[figure], 0) / results.length;
  return Object.fromEntries(Object.keys(results[0]).map((figure) => [figure, mean(figure)]));
}

/** In multiples of the floor. */
const TARGETS = { look: 2, move: 3 };

export async function cost(name) {
  const Bot = TRANSPORTS[name];
  const bare = await startFloor();
  const callers = await inWaves(PLAYERS, () => Bot.open(bare, { isFloor: true }));
  const loads = [{ subject: bare, bots: callers, act: (bot) => bot.send('look', 'xxx') }];
  for (const act of [look, move]) {
    const subject = await startRushlight();
    loads.push({ subject, bots: await placePlayers(subject, Bot, (index) => `to${index}`), act });
  }
  const [floor, looking, moving] = await measureInTurns(loads);
  report(`${name} floor`, floor);
  for (const [load, result] of Object.entries({ look: looking, move: moving }))
    report(`${name} ${load}`, result, against(result.cpuMicros / floor.cpuMicros, TARGETS[load], ' × floor'));
}

export async function chat(name) {
  const server = await startRushlight();
  const bots = await placePlayers(server, TRANSPORTS[name], () => 'hall');
  const result = await measure(server, bots, talk);
  await end(server, bots);
  report(`${name} talk`, result, `${result.cpuMicrosPerLine.toFixed(2)} µs a line delivered`);
}
