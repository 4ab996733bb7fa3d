// The costliest lines known: each uses up the budget of work in another way, or is the largest that stays within it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { inWaves, TRANSPORTS } from './bot.ts';
import { against } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const coins = (count, place) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`coin${n}x`, { in: place, props: { portable: true } }]));

/** `zap` does `effect` on each of a thousand arrivals in the vault. */
const looping = (effect) => [
  { on: 'zap', do: "SET(GAME, 'laps', 0); MOVE(vault)" },
  {
    on: 'enter',
    at: 'vault',
    if: "GET(GAME, 'laps') < 1000",
    do: `SET(GAME, 'laps', GET(GAME, 'laps') + 1); ${effect}; MOVE(vault)`,
  },
];
const sum = (term) => `SET(GAME, 'sum', ${Array(900).fill(term).join(' + ')})`;

const hoard = { things: coins(3000, 'hall') };
/** For a crowd to be sent the State of its own arrival. */
const SETTLING_MS = 2000;
const OVERRUN = 'units of work';

const CASES = {
  operators: { world: { rules: looping(sum('1')) }, line: 'zap', expected: OVERRUN },
  scans: {
    world: { rules: looping(sum("FIND(vault, 'none')")), things: coins(100, 'vault') },
    line: 'zap',
    expected: OVERRUN,
  },
  texts: {
    world: { rules: looping(`SET(GAME, 'text', '${'x'.repeat(15_000)}' + RAND(1, 9999))`) },
    line: 'zap',
    expected: OVERRUN,
  },
  '8,000 stored changes': {
    world: {
      rules: [{ on: 'zap', do: "SPILL(sack); SAY('Poured.')" }],
      things: { sack: { in: 'vault' }, ...coins(8000, 'sack') },
    },
    line: 'zap',
    expected: 'Poured',
  },
  '200 nouns': { world: hoard, line: 'x coin7x, '.repeat(199), expected: '' },
  'get all of 3,000': { world: hoard, line: 'get all but coin1x, coin2x', expected: '' },
  'the same, 15 watching': { world: hoard, line: 'get all', expected: '', onlookers: 15 },
  'the same, 249 watching': { world: hoard, line: 'get all', expected: '', onlookers: 249 },
};

async function seated(server, index) {
  const bot = await TRANSPORTS.websocket.open(server, { wantsMap: true });
  await bot.send(`guest P${index}`, 'Worlds');
  await bot.send('join bench', 'hall');
  return bot;
}

/** Each is the first of its kind on a fresh server. What counts is how long the serving thread is busy. */
export async function costliest() {
  let worstMs = 0;
  for (const [name, { world, line, expected, onlookers = 0 }] of Object.entries(CASES)) {
    const folder = scratch();
    const rooms = { hall: { exits: { down: 'vault' } }, vault: { exits: { up: 'hall' } } };
    writeFileSync(join(folder, 'bench.json'), JSON.stringify({ rushlight: 1, start: 'hall', rooms, ...world }));
    const server = await startRushlight(folder);
    const [bot, ...others] = await inWaves(1 + onlookers, (index) => seated(server, index));
    if (onlookers > 0) await delay(SETTLING_MS);
    const before = await server.probe();
    const reply = JSON.parse(await bot.send(line, expected));
    const after = await server.probe();
    const [ms, cpuMs] = [after.busyMs - before.busyMs, (after.cpuMicros - before.cpuMicros) / 1000];
    worstMs = Math.max(worstMs, ms);
    console.log(
      `${name.padEnd(24)}${ms.toFixed(0)} ms busy, CPU ${cpuMs.toFixed(0)} ms, ${reply.text.includes(OVERRUN) ? 'past the budget' : 'done'}`,
    );
    await server.stop();
    for (const each of [bot, ...others]) each.close();
  }
  console.log(`${'the costliest line'.padEnd(24)}${against(worstMs, 100, ' ms')}`);
}
