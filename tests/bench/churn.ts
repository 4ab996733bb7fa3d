// Ten minutes of guests who come, play and go, half of them by dropping the line. They are cleared away after 30 s.
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { databaseFile } from '../../server/store/open.ts';
import { TRANSPORTS } from './bot.ts';
import { move } from './cost.ts';
import { megabytes } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const MINUTES = 10;
const AT_ONCE = 100;
const PAUSE_MS = 200;

async function visit(server, number) {
  const bot = await Object.values(TRANSPORTS)[number % 2].open(server);
  await bot.send(`guest P${number}`, 'Worlds');
  await bot.send('new bench', 'Doors');
  await bot.send('to0', 'South room');
  await bot.send('get lamp', 'You pick up');
  for (let turn = 0; turn < 10; turn++) await Promise.all([move(bot), delay(PAUSE_MS)]);
  if (number % 4 < 2) await bot.send('leave', 'Worlds');
  bot.close();
}

export async function churn() {
  const folder = scratch();
  const server = await startRushlight(folder, '--grace-seconds', '5', '--guest-days', `${30 / 86_400}`);
  const database = new Database(databaseFile(join(folder, 'data')), { readonly: true });
  let visits = 0;
  let isOver = false;
  const visiting = Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      while (!isOver) await visit(server, visits++);
    }),
  );
  for (let minute = 1; minute <= MINUTES; minute++) {
    await Promise.race([visiting, delay(60_000)]);
    const games = database.prepare('SELECT count(*) FROM games').pluck().get();
    const [pages, free, pageBytes] = ['page_count', 'freelist_count', 'page_size'].map((name) =>
      database.pragma(name, { simple: true }),
    );
    const perGame = Math.round(((pages - free) * pageBytes) / games);
    const memory = megabytes((await server.probe()).rss);
    console.log(
      `minute ${minute}: ${visits} visits, memory ${memory}, database ${megabytes(pages * pageBytes)}, ${games} games of ${perGame} bytes`,
    );
  }
  isOver = true;
  await visiting;
  database.close();
  await server.stop();
}
