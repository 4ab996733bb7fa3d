// Whether the number of stored games changes start-up time, idle memory or the time to resume.
import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { MIGRATIONS } from '../../server/cli/paths.ts';
import { fallAsleep, join as joinGame, newGame } from '../../server/engine/membership.ts';
import { hashReturnCode } from '../../server/host/security/secrets.ts';
import { Interpreter } from '../../server/interpreter/interpreter.ts';
import { databaseFile, openStore } from '../../server/store/open.ts';
import { worldFromSnapshot } from '../../server/world/snapshot.ts';
import { playerId } from '../../server/world/world.ts';
import { listingsAt } from '../support/listings.ts';
import { TRANSPORTS } from './bot.ts';
import { megabytes, percentile } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const STARTS = 5;
const RESUMES = 100;
/** Long enough for the background check of the database to finish. */
const SETTLE_MS = 4000;

function fill(folder, games) {
  const data = join(folder, 'data');
  mkdirSync(data);
  const store = openStore(data, MIGRATIONS);
  const [listing] = listingsAt(join(folder, 'bench.json'));
  store.worlds.keep(listing.worldHash, listing.snapshot);
  const world = worldFromSnapshot(store.worlds.definition(listing.worldHash));
  for (let index = 0; index < games; index++) {
    const account = store.accounts.create(`P${index}`, hashReturnCode('RETURNCODE'), true, Date.now());
    const { id } = store.games.create(`CODE${index}`, listing, false);
    const interpreter = new Interpreter(newGame(world, index), playerId(account.id));
    joinGame(interpreter.game, interpreter.actor, account.name);
    for (const line of ['to0', 'get lamp', 'north']) interpreter.play(line);
    fallAsleep(interpreter.game, interpreter.actor);
    for (const fact of interpreter.game.facts()) store.facts.write(id, fact);
    store.games.markPlayed(id, account.id, Date.now(), { roomName: '', roomsSeen: 1, rooms: 1 });
    store.accounts.setCurrentGame(account.id, id);
  }
  store.sql.commit();
  store.close();
}

export async function stored() {
  for (const games of [10_000, 100_000]) {
    const folder = scratch();
    fill(folder, games);
    const samples = { startMs: [], rss: [], resumeMs: [] };
    for (let start = 0; start < STARTS; start++) {
      const server = await startRushlight(folder);
      await delay(SETTLE_MS);
      samples.startMs.push(server.startMs);
      samples.rss.push((await server.probe()).rss);
      for (let resume = 0; resume < RESUMES; resume++) {
        const bot = await TRANSPORTS.telnet.open(server);
        const began = performance.now();
        await bot.send(`connect P${Math.floor((games * resume) / RESUMES) + start} RETURNCODE`, 'North room');
        samples.resumeMs.push(performance.now() - began);
        bot.close();
      }
      await server.stop();
    }
    const [startMs, rss, resumeMs] = Object.values(samples).map((values) => percentile(values, 0.5));
    const size = megabytes(statSync(databaseFile(join(folder, 'data'))).size);
    console.log(
      `${games} games (${size}): start ${startMs.toFixed(0)} ms, idle ${megabytes(rss)}, resume ${resumeMs.toFixed(2)} ms`,
    );
  }
}
