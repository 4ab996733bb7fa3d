// Bots play a world and a story, a clock ticks and authors edit worlds on the disk and in the studio, while the server
// is killed at random moments. RUSHLIGHT_CRASH_ROUNDS sets how many times.
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { lacks } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { ferry } from '../support/stories.ts';
import { callApi, filesOf } from '../support/studio.ts';
import { names } from '../support/worlds.ts';

const ROUNDS = Number(process.env.RUSHLIGHT_CRASH_ROUNDS ?? 5);
const BOTS = ['Ana', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const ITEMS = ['awl', 'bell', 'cord', 'drum', 'egg', 'fife', 'gong', 'harp'];
const ROOMS = 3;
const IN_FLIGHT = 4;
const HAS_STORY = !lacks('inform6');

/** A ring of rooms. `tally` adds a point, so a command that is lost or run twice shows in the score and the journal. */
const RING = {
  rushlight: 1,
  title: 'Edition 0.',
  start: '0',
  rooms: Object.fromEntries(
    Array.from({ length: ROOMS }, (_, room) => [room, { exits: { on: `${(room + 1) % ROOMS}` } }]),
  ),
  things: Object.fromEntries(ITEMS.map((item) => [item, { in: '0', props: { portable: true } }])),
  rules: [{ on: 'tally', do: "SET(ME, 'score', GET(ME, 'score') + 1); SAY(GET(ME, 'score'))" }],
};

const FUEL = 1_000_000;

/** Each tick is counted, told and paid for in fuel. Each `wait` adds a point. */
const PACED = {
  rushlight: 2,
  pace: 1,
  start: 'tower',
  rooms: { tower: {} },
  things: { candle: { in: 'tower', props: { lit: true, fuel: FUEL } } },
  rules: [
    { on: 'every turn', do: "SET(ME, 'score', GET(ME, 'score') + 1)" },
    {
      on: 'tick',
      do: "SET(GAME, 'n', GET(GAME, 'n') + 1); SAY('Tick ' + GET(GAME, 'n') + ', fuel ' + GET(candle, 'fuel'))",
    },
  ],
};

const dice = xoroshiro128plus(8);
const pick = (choices) => choices[uniformInt(dice, 0, choices.length - 1)];
const randomLine = () =>
  pick([
    'tally',
    'tally',
    'on',
    'look',
    `get ${pick(ITEMS)}`,
    `get ${pick(ITEMS)}`,
    `drop ${pick(ITEMS)}`,
    `give ${pick(ITEMS)} to ${pick(BOTS)}`,
  ]);

/** The model is built from acknowledgements alone. It holds counts, so their order between bots does not matter. */
function acknowledge(bots, bot, { seq, ok }) {
  const [verb, item, , receiver] = bot.unanswered.get(seq).split(' ');
  bot.unanswered.delete(seq);
  if (!ok) return;
  if (verb === 'tally') bot.score++;
  if (verb === 'on') bot.room = (bot.room + 1) % ROOMS;
  if (item) bot.held[item] += verb === 'get' ? 1 : -1;
  if (receiver) bots.find(({ name }) => name === receiver).held[item]++;
}

async function untilKilled(act) {
  try {
    for (;;) await act();
  } catch (error) {
    if (!/^(?:Closed|fetch failed|terminated)/.test(error.message)) throw error;
  }
}

async function play(bots, bot) {
  const line = randomLine();
  bot.unanswered.set(++bot.seq, line);
  acknowledge(bots, bot, await bot.client.send(line, bot.seq));
}

/** Saves the next edition of the bots' own world, waits for it to be on offer, and starts a game that pins it. */
async function revise(server, author) {
  const title = `Edition ${++author.saved}.`;
  writeFileSync(author.draft, JSON.stringify({ ...RING, title }));
  renameSync(author.draft, join(server.maps, 'ring.json'));
  while (!(await author.client.do('worlds')).text.includes(title));
  await author.client.do('new ring');
  author.playing = author.saved;
}

/** Their last `new` may have been committed and never answered. */
async function expectEditionsKept(server, author) {
  author.client = await server.connect();
  const { state } = await author.client.resume(author.token);
  expect([author.playing, author.saved].map((edition) => `Edition ${edition}.`)).toContain(state.title);
  expect((await author.client.do('worlds')).text).toContain(`Edition ${author.saved}.`);
  author.playing = Number(/\d+/.exec(state.title));
}

const draftAt = (revision) => filesOf({ ...RING, title: `Revision ${revision}.` });

async function saveAndPublish(writer) {
  const { call } = writer;
  const saved = await call('PUT drafts/ring', { files: draftAt(writer.saved + 1), base: writer.saved || undefined });
  expect(saved.body.revision).toBe(++writer.saved);
  writer.published = (await call('POST drafts/ring/publish')).body.revision;
}

/** The last save or publication may have been committed and never answered. */
async function expectDraftKept(server, writer) {
  const { revision, files, published } = (await writer.call('GET drafts/ring')).body;
  expect([writer.saved, writer.saved + 1]).toContain(revision);
  expect(files).toEqual(draftAt(revision));
  expect([writer.published, writer.saved]).toContain(published.revision);
  const reader = await server.guest('', 'new ivy/ring');
  expect(reader.state.title).toBe(`Revision ${published.revision}.`);
  Object.assign(writer, { saved: revision, published: published.revision });
}

async function wait(waiter) {
  waiter.unanswered = ++waiter.client.seq;
  const { text, state } = await waiter.client.send('wait', waiter.unanswered);
  waiter.unanswered = undefined;
  waiter.replies.push(text);
  expect(state.score).toBe(++waiter.waits);
}

/** A tick may be committed and never told, but none that was told may be told again, or be half done. */
async function expectTicksKept(server, waiter) {
  const told = [...waiter.replies.splice(0), ...waiter.client.events.map(({ text }) => text)].join('');
  const ticks = [...told.matchAll(/Tick (\d+), fuel (\d+)/g)].map(([, tick, fuel]) => [Number(tick), Number(fuel)]);
  const numbers = ticks.map(([tick]) => tick).sort((a, b) => a - b);
  const [first = waiter.lastTick + 1] = numbers;
  expect(first).toBeGreaterThan(waiter.lastTick);
  expect(numbers).toEqual(numbers.map((_, index) => first + index));
  expect(ticks.filter(([tick, fuel]) => tick + fuel !== FUEL)).toEqual([]);
  waiter.lastTick = numbers.at(-1) ?? waiter.lastTick;

  waiter.client = await server.connect();
  await waiter.client.resume(waiter.token);
  if (waiter.unanswered) waiter.client.seq = waiter.unanswered - 1;
  await wait(waiter);
}

/** Each bot's entries count up to its score, as far back as the journal goes. */
async function expectJournalKept(bots) {
  const [reader] = bots;
  const { journal } = await reader.client.send('journal', ++reader.seq);
  for (const { name, score } of bots) {
    const tallies = journal
      .filter(({ who, kind }) => who === name && kind === 'deed')
      .map(({ detail }) => Number(detail));
    const length = journal.length < 200 ? score : tallies.length;
    expect(tallies, name).toEqual(Array.from({ length }, (_, index) => score - length + index + 1));
  }
}

/** The story adds a point for each `count`, so a turn that is lost or doubled shows in its score and its transcript. */
async function count(counter) {
  counter.unanswered = ++counter.client.seq;
  expect((await counter.client.send('count', counter.unanswered)).ok).toBe(true);
  counter.unanswered = undefined;
  counter.turns++;
}

async function expectTurnsKept(server, counters) {
  for (const counter of counters) {
    counter.client = await server.connect();
    await counter.client.resume(counter.token);
    if (counter.unanswered) counter.client.seq = counter.unanswered - 1;
    await count(counter);
  }
  const [first] = counters;
  if (!first) return;
  const { bytes } = await callApi(server.port, first.token, `GET games/${first.client.state.game}/transcript`);
  const turns = [...`${bytes}`.matchAll(/^(\w+)> count\nYou count (\d+)/gm)];
  expect(turns.map(([, , score]) => Number(score))).toEqual(turns.map((_, index) => index + 1));
  for (const { name, turns: typed } of counters)
    expect(
      turns.filter(([, who]) => who === name),
      name,
    ).toHaveLength(typed);
}

async function comeBack(server, bots, bot) {
  bot.client = await server.connect();
  await bot.client.resume(bot.token);
  const replies = await Promise.all([...bot.unanswered].map(([seq, line]) => bot.client.send(line, seq)));
  for (const reply of replies) acknowledge(bots, bot, reply);
}

async function expectAsAcknowledged(bots) {
  const found = [];
  for (const bot of bots) {
    const { state } = await bot.client.send('look', ++bot.seq);
    const held = Object.fromEntries(
      ITEMS.map((item) => [item, names(state.inventory).filter((name) => name === item).length]),
    );
    expect(state.title).toBe('Edition 0.');
    expect({ score: state.score, room: Number(state.room.id), held }, bot.name).toEqual({
      score: bot.score,
      room: bot.room,
      held: bot.held,
    });
    found.push(...names(state.inventory));
  }
  const [walker] = bots;
  for (let room = 0; room < ROOMS; room++)
    found.push(...names((await walker.client.send('on', ++walker.seq)).state.room.items));
  expect(found.sort()).toEqual(ITEMS);
}

test('nothing acknowledged is lost, run twice or duplicated', { timeout: 300_000 + ROUNDS * 60_000 }, async () => {
  const server = await startServer({
    worlds: { 'ring.json': RING, 'paced.json': PACED, ...(HAS_STORY && { 'ferry.z3': ferry(3) }) },
    args: ['--no-rate-limits', '--max-games', '1000000'],
  });
  const bots = [];
  for (const name of BOTS) {
    const client = await server.guest(name, 'join ring');
    const held = Object.fromEntries(ITEMS.map((item) => [item, 0]));
    bots.push({ name, client, token: client.token, seq: client.seq, unanswered: new Map(), score: 0, room: 0, held });
  }

  const client = await server.guest('Gil', 'new ring');
  const author = { client, token: client.token, draft: join(scratchFolder(), 'draft'), saved: 0, playing: 0 };
  const hal = await server.guest('Hal', 'new paced');
  const waiter = { client: hal, token: hal.token, replies: [], waits: 0, lastTick: 0 };
  const counters = [];
  for (const name of HAS_STORY ? ['Jo', 'Kit'] : []) {
    const client = await server.guest(name, 'join ferry');
    counters.push({ name, client, token: client.token, turns: 0 });
  }
  const ivy = await server.guest('Ivy', 'register password1');
  const writer = { call: (route, body) => callApi(server.port, ivy.token, route, body), saved: 0 };
  await saveAndPublish(writer);

  for (let round = 0; round < ROUNDS; round++) {
    let repliesLeft = uniformInt(dice, 1, 400);
    // Every other round lasts until an edition has come through, so that crashes meet every stage of a reload.
    const awaited = round % 2 === 1 ? author.saved + 1 : 0;
    const playAndCount = async (bot) => {
      await play(bots, bot);
      if (author.playing >= awaited && --repliesLeft === 0) server.stop('SIGKILL');
    };
    if (round % 4 === 0) await waiter.client.hear('Tick');
    await Promise.all([
      // In the longer rounds, the clock is left to move by itself.
      awaited || untilKilled(() => wait(waiter)),
      ...counters.map((counter) => untilKilled(() => count(counter))),
      untilKilled(() => revise(server, author)),
      untilKilled(() => saveAndPublish(writer)),
      ...bots.flatMap((bot) => Array.from({ length: IN_FLIGHT }, () => untilKilled(() => playAndCount(bot)))),
    ]);
    await server.restart();
    await Promise.all(bots.map((bot) => comeBack(server, bots, bot)));
    await expectAsAcknowledged(bots);
    await expectJournalKept(bots);
    await expectEditionsKept(server, author);
    await expectDraftKept(server, writer);
    await expectTicksKept(server, waiter);
    await expectTurnsKept(server, counters);

    const database = new Database(join(server.data, 'rushlight.db'), { readonly: true });
    expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
    database.close();
  }
  expect(bots.every(({ score }) => score > 0)).toBe(true);
  expect(writer.saved).toBeGreaterThan(1);
});
