// Whether a world's size changes the cost of a command, and how loading grows with it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TRANSPORTS } from './bot.ts';
import { move } from './cost.ts';
import { measure, megabytes } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const PLAYERS = 20;

/** A room list of one long corridor, with an item in each room. */
export function corridor(length) {
  return Array.from({ length }, (_, room) => ({
    name: `${room % 2 === 0 ? 'South' : 'North'} room ${room}`,
    desc: 'The corridor goes on.',
    exits: { north: (room + 1) % length, south: (room + length - 1) % length },
    items: [`pebble ${room}`],
  }));
}

export async function size() {
  for (const rooms of [10, 10_000, 100_000]) {
    const folder = scratch();
    writeFileSync(join(folder, 'bench.json'), JSON.stringify(corridor(rooms)));
    const server = await startRushlight(folder);
    const { rss } = await server.probe();
    const bots = [];
    for (let index = 0; index < PLAYERS; index++) {
      const bot = await TRANSPORTS.telnet.open(server);
      await bot.send(`guest P${index}`, 'Worlds');
      await bot.send('new bench', 'corridor');
      bots.push(bot);
    }
    const { cpuMicros } = await measure(server, bots, move);
    console.log(
      `${rooms} rooms: start ${server.startMs.toFixed(0)} ms, ${megabytes(rss)}, CPU ${cpuMicros.toFixed(1)} µs a move`,
    );
    await server.stop();
    for (const bot of bots) bot.close();
  }
}
