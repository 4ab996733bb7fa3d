// What an open admin page costs, with 10,000 players on in games of four. Few of them move, so that it can be seen.
import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { inWaves, TRANSPORTS } from './bot.ts';
import { against } from './measure.ts';
import { startRushlight } from './subject.ts';

const GAMES = 2500;
const PARTY = 4;
const ROUNDS = 10;
/** As the page asks. */
const EVERY_MS = 2000;
const TARGET_PERCENT = 5;

async function party(server) {
  const bots = [];
  let code;
  while (bots.length < PARTY) {
    const bot = await TRANSPORTS.telnet.open(server);
    // In no order, so that sorting them is not made easy.
    await bot.send(`guest P${randomBytes(6).toString('hex')}`, 'Worlds');
    const opening = await bot.send(code ? `join ${code}` : 'new bench', 'Doors');
    code ??= /code (\w{8})/.exec(opening)[1];
    bots.push(bot);
  }
  return bots;
}

async function adminOf(server) {
  const [, code] = /#claim=(\S+)/.exec(server.output.stdout);
  const bot = await TRANSPORTS.websocket.open(server);
  const { token } = JSON.parse(await bot.send('create Teacher password1', 'token'));
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  async function ask(path, init) {
    const response = await fetch(`${server.url}/api/${path}`, { headers, ...init });
    if (!response.ok) throw new Error(`${path} got ${response.status}`);
    return response.text();
  }
  await ask('claim', { method: 'POST', body: JSON.stringify({ code }) });
  return { bot, ask };
}

export async function admin() {
  const server = await startRushlight();
  const teacher = await adminOf(server);
  const bots = (await inWaves(GAMES, () => party(server))).flat();

  async function cpuMsOf(work) {
    const before = await server.probe();
    await work();
    return ((await server.probe()).cpuMicros - before.cpuMicros) / 1000;
  }
  async function percentWith(...paths) {
    const began = performance.now();
    const cpuMs = await cpuMsOf(async () => {
      for (let round = 0; round < ROUNDS; round++) {
        // The list has changed each time.
        bots.push(...(await party(server)));
        await Promise.all([delay(EVERY_MS), ...paths.map((path) => teacher.ask(`admin/${path}`))]);
      }
    });
    return (100 * cpuMs) / (performance.now() - began);
  }

  /** V8 collects the whole heap once a crowd has gone quiet, page or no page. If that recurs, it counts. */
  async function settledPercentWith(...paths) {
    const { fullCollections } = await server.probe();
    const percent = await percentWith(...paths);
    if ((await server.probe()).fullCollections === fullCollections) return percent;
    console.log(`Measuring again, as ${percent.toFixed(2)}% took in a full garbage collection`);
    return percentWith(...paths);
  }

  // The first lets the work of arriving die down.
  await percentWith();
  const closed = await settledPercentWith();
  console.log(`${bots.length} on, no admin page: ${closed.toFixed(2)}% of a core`);
  for (const list of ['players?offset=5000', 'players?search=p']) {
    const added = (await settledPercentWith('overview', list)) - closed;
    console.log(`Open at ${list}: ${against(added, TARGET_PERCENT, '% more')}`);
  }
  console.log(`The teacher's table: ${Math.round(await cpuMsOf(() => teacher.ask('admin/progress.csv')))} ms of CPU`);
  await server.stop();
  for (const bot of [...bots, teacher.bot]) bot.close();
}
