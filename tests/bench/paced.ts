// What it costs for worlds to move by themselves: many small games, and then one tick in a small and a large world.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { tick } from '../../server/engine/clock.ts';
import { alone, worldOf } from '../support/table.ts';
import { inWaves, TRANSPORTS } from './bot.ts';
import { against } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const GAMES = 2500;
const PACE_SECONDS = 10;
const ROUNDS = 2;
const TICKS = 20_000;

/** At each tick a sentry passes the player, a torch burns, and a timer runs down. */
const YARD = {
  rushlight: 2,
  start: 'yard',
  pace: PACE_SECONDS,
  rooms: { yard: { text: 'Cobbles.', exits: { east: 'gate' } }, gate: { dark: true, exits: { west: 'yard' } } },
  things: {
    sentry: { kind: 'character', in: 'yard', route: ['yard', 'gate'] },
    torch: { in: 'sentry', props: { lit: true, fuel: 1_000_000 } },
  },
  rules: [{ on: ['start', 'timer bell'], do: "START('bell', 3); SAY('A bell rings.')" }],
};

function microsForATick(extraRooms) {
  const extra = Array.from({ length: extraRooms }, (_, n) => `field${n}`);
  const rooms = Object.fromEntries(extra.map((id) => [id, { dark: true }]));
  const candles = Object.fromEntries(extra.map((id) => [`${id}_candle`, { in: id, props: { fuel: 5 } }]));
  const { game } = alone(
    worldOf({ ...YARD, rooms: { ...YARD.rooms, ...rooms }, things: { ...YARD.things, ...candles } }),
  );
  const times = [0, 1, 2].map(() => {
    const began = performance.now();
    for (let count = 0; count < TICKS; count++) {
      tick(game);
      game.settle();
    }
    return (1000 * (performance.now() - began)) / TICKS;
  });
  return Math.min(...times).toFixed(1);
}

export async function paced() {
  const folder = scratch();
  writeFileSync(join(folder, 'bench.json'), JSON.stringify(YARD));
  const server = await startRushlight(folder);
  let passings = 0;
  const bots = await inWaves(GAMES, async (index) => {
    const bot = await TRANSPORTS.websocket.open(server);
    await bot.send(`guest P${index}`, 'Worlds');
    await bot.send('new bench', 'Cobbles');
    bot.socket.on('message', (data) => {
      if (data.includes('The sentry')) passings++;
    });
    return bot;
  });
  await delay(PACE_SECONDS * 1000);
  const before = { ...(await server.probe()), passings, at: performance.now() };
  await delay(ROUNDS * PACE_SECONDS * 1000);
  const busyPercent = (100 * ((await server.probe()).busyMs - before.busyMs)) / (performance.now() - before.at);
  const heard = passings - before.passings;
  console.log(
    `${GAMES} paced games: ${heard} ticks heard of about ${GAMES * ROUNDS} ${against(busyPercent, 10, '% busy')}`,
  );
  await server.stop();
  for (const bot of bots) bot.close();
  console.log(`A tick in the engine: ${microsForATick(0)} µs with 2 rooms, ${microsForATick(50_000)} µs with 50,000`);
}
