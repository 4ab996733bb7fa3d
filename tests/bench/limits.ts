// Goes just past each limit on size or number, and then ten times past it, on a server with default limits and a small
// heap. Each try must be refused in time, by the name of a limit, and another player must still be able to play.
import { once } from 'node:events';
import { renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { MOST_RULES, MOST_THINGS, MOST_VALUES } from '../../server/formats/reading/limits.ts';
import { resolveLimits } from '../../server/host/contract/limits.ts';
import { WORLD_LIMITS } from '../../server/world/limits.ts';
import { ENTRY, launch } from '../support/process.ts';
import { inWaves, TRANSPORTS } from './bot.ts';
import { scratch } from './subject.ts';

const HEAP_MEBIBYTES = 512;
const MOST_SECONDS = 90;
const LIMITS = { ...resolveLimits(), ...WORLD_LIMITS, things: MOST_THINGS, rules: MOST_RULES, values: MOST_VALUES };

/** Sends bytes by telnet, and resolves to all that has been heard once that names a limit. */
async function telnet({ telnetPort }, bytes) {
  const socket = connect({ host: '127.0.0.1', port: telnetPort }).setEncoding('latin1');
  socket.write(bytes, 'latin1');
  let heard = '';
  for await (const data of socket) {
    heard += data;
    if (heard.includes('limit')) break;
  }
  return heard;
}

/** A new account's caller of the HTTP routes, which resolves to the answer's text. */
async function author(server) {
  const bot = await TRANSPORTS.websocket.open(server);
  const name = `A${Math.random().toString(36).slice(2, 10)}`;
  const { token } = JSON.parse(await bot.send(`create ${name} password1`, 'token'));
  bot.close();
  return async (method, path, body) => {
    const isJson = body !== undefined && !(body instanceof FormData);
    const headers = { authorization: `Bearer ${token}`, ...(isJson && { 'content-type': 'application/json' }) };
    const init = { method, headers, body: isJson ? JSON.stringify(body) : body };
    return (await fetch(`${server.url}/api/${path}`, init)).text();
  };
}

async function upload(server, count, bytes, ending) {
  const form = new FormData();
  for (let index = 0; index < count; index++) form.append('file', new Blob(['a'.repeat(bytes)]), index + ending);
  return (await author(server))('POST', 'drafts', form);
}

async function makeDrafts(server, count) {
  const call = await author(server);
  const save = (index) => call('PUT', `drafts/d${index}`, { files: { 'a.map': '' } });
  for (let index = 1; index < count; index++) await save(index);
  return save(count);
}

/** Puts a world in the maps folder, and resolves to what is then logged. */
async function offer({ folder, output }, text, bytes) {
  const id = `past${Math.round(performance.now())}`;
  const [draft, file] = [join(folder, 'next.tmp'), join(folder, `${id}.json`)];
  writeFileSync(draft, text);
  if (bytes) truncateSync(draft, bytes);
  output.stderr = '';
  renameSync(draft, file);
  while (!output.stderr.includes(`"world":"${id}"`)) await delay(20);
  rmSync(file);
  return output.stderr;
}

const listOf = (count, entry) => Array.from({ length: count }, (_, index) => entry(index)).join(',');
const native = (rest) => `{"rushlight":1,"start":"a","rooms":{"a":{}},${rest}}`;
const ruled = (condition) => native(`"rules":[{"on":"enter","if":"${condition}","do":"SAY('a')"}]`);

/** Each makes something of the size given, and resolves to the answer. */
const TRIES = {
  maxLineBytes: (server, size) => telnet(server, `${'a'.repeat(size)}\r\n`),
  maxSubnegotiationBytes: (server, size) => telnet(server, `\xff\xfa\xc9${'a'.repeat(size)}\xff\xf0`),
  maxQueuedLines: (server, size) => telnet(server, `guest\r\n${'\r\n'.repeat(LIMITS.commandBurst + 20 + size)}`),
  async maxMessageBytes(server, size) {
    const { socket } = await TRANSPORTS.websocket.open(server);
    socket.send('a'.repeat(size));
    return String((await once(socket, 'close'))[1]);
  },
  async maxConnectionsPerAddress({ telnetPort }, count) {
    const greeted = await inWaves(count, async () => {
      const socket = connect({ host: '127.0.0.1', port: telnetPort }).setEncoding('latin1');
      let greeting = '';
      while (!greeting.includes('\n')) greeting += (await once(socket, 'data'))[0];
      return [socket, greeting];
    });
    for (const [socket] of greeted) socket.destroy();
    return greeted.map(([, greeting]) => greeting).join('');
  },
  maxDraftBytes: (server, size) => upload(server, 1, size, '.map'),
  maxDraftFiles: (server, count) => upload(server, count, 1, '.txt'),
  maxUploadBytes: (server, size) => upload(server, 1, size, '.png'),
  maxUploadFiles: (server, count) => upload(server, count, 1, '.png'),
  maxDrafts: makeDrafts,
  bytes: (server, size) => offer(server, '{"rushlight":1,', size),
  // Many more would pass the limit on bytes first.
  values: (server, count) => offer(server, `{"rushlight":1,"rooms":[${'0,'.repeat(Math.min(count, 3e7))}0]}`),
  nesting: (server, depth) => offer(server, native(`"things":${'['.repeat(depth)}${']'.repeat(depth)}`)),
  operators: (server, count) => offer(server, ruled(`1${'+1'.repeat(count)}`)),
  rooms: (server, count) =>
    offer(server, `{"rushlight":1,"start":"r0","rooms":{${listOf(count, (n) => `"r${n}":{}`)}}}`),
  things: (server, count) => offer(server, native(`"things":{${listOf(count, (n) => `"t${n}":{}`)}}`)),
  rules: (server, count) => offer(server, native(`"rules":[${listOf(count, () => `{"on":"a","do":"SAY('a')"}`)}]`)),
  // The last, as it uses up the address's allowance.
  async requestsPerMinute({ url }, count) {
    const answers = await inWaves(count, async () => (await fetch(`${url}/api/server`)).text());
    return answers.find((answer) => answer.includes('limit')) ?? '';
  },
};

export async function limits() {
  const folder = scratch();
  const launched = await launch([
    ...[process.execPath, `--max-old-space-size=${HEAP_MEBIBYTES}`, ENTRY, 'serve'],
    ...['--maps', folder, '--data', scratch(), '--port', '0', '--telnet-port', '0', '--log-level', 'warn'],
  ]);
  process.on('exit', () => launched.stop('SIGKILL'));
  const server = { ...launched, folder };
  const bystander = await TRANSPORTS.telnet.open(server);
  await bystander.send('guest P0', 'Worlds');
  await bystander.send('join bench', 'Doors');

  for (const [name, attempt] of Object.entries(TRIES)) {
    const limit = LIMITS[name];
    for (const size of [limit + 1, 10 * limit]) {
      const began = performance.now();
      const answer = await Promise.race([attempt(server, size), delay(MOST_SECONDS * 1000, '', { ref: false })]);
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      await bystander.send('look', 'Doors');
      const refusal =
        /[A-Z\d](?:[^.:"\]\n]|: (?=[a-z]))*\blimit\b[^."\n]*/.exec(answer)?.[0] ?? `MISSED: ${answer.slice(-200)}`;
      console.log(`${`${name} ${size}`.padEnd(32)}${seconds.padStart(5)} s  ${refusal}`);
    }
  }
  bystander.close();
  await server.stop();
}
