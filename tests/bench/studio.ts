// How soon an author hears of an edit, alone and among 30, and what their editing costs those who are playing.
import { setTimeout as delay } from 'node:timers/promises';
import { signUpAuthor } from './author.ts';
import { inWaves, TRANSPORTS } from './bot.ts';
import { move } from './cost.ts';
import { against, measure, percentile, report } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const AUTHORS = 30;
const PLAYERS = 200;
const ROOMS = 30;
const EDITS_ALONE = 20;
/** From one verdict to the next save. */
const TYPING_MS = 4000;
const SECONDS = 30;

/** Six wings of five rooms, each behind a door whose key is at the end of the wing before. Each room has two things. */
function house(edit) {
  const world = { rushlight: 2, title: `The House, edit ${edit}`, start: 'r0', rooms: {}, things: {}, rules: [] };
  const { rooms, things, rules } = world;
  const text = 'Dust sheets lie over the furniture, and the shutters let in one thin blade of afternoon. '.repeat(3);
  const link = (from, way, to, back, door) => {
    rooms[`r${from}`].exits[way] = { to: `r${to}`, door };
    rooms[`r${to}`].exits[back] = { to: `r${from}`, door };
  };
  for (let room = 0; room < ROOMS; room++) {
    const [wing, step] = [Math.floor(room / 5), room % 5];
    rooms[`r${room}`] = { name: `Room ${room}`, text, exits: {} };
    things[`vase${room}`] = { in: `r${room}`, text, props: { portable: true } };
    things[`clock${room}`] = { in: `r${room}`, text };
    rules.push({ on: 'wind X', at: `clock${room}`, do: "SAY('It ticks twice, and thinks better of it.')" });
    if (step > 0) link(room - 1, 'east', room, 'west');
    else if (wing > 0) {
      things[`door${wing}`] = { kind: 'door', props: { locked: true, key: `key${wing}` } };
      things[`key${wing}`] = { in: `r${room - 1}`, props: { portable: true } };
      link(room - 5, 'north', room, 'south', `door${wing}`);
    }
  }
  rules.push({ on: 'enter', at: `r${ROOMS - 1}`, do: "END('won')" });
  return JSON.stringify(world, null, 2);
}

/** `edit` does what the page does after a pause, and gives how long the diagnostics and the verdict each took. */
async function authorAt(server, index) {
  const { bot, ask } = await signUpAuthor(server, `Author${index}`);
  bot.close();
  await ask('GET', 'studio');
  let base;
  return async function edit() {
    const files = { 'world.json': house(`${index}.${base}`) };
    const began = performance.now();
    base = (await ask('PUT', 'drafts/house', { files, base })).revision;
    const saved = performance.now();
    const [{ verdict }] = await Promise.all([ask('POST', 'drafts/house/check'), ask('GET', 'drafts/house/native')]);
    if (verdict !== 'winnable') throw new Error(`The verdict was ${verdict}.`);
    return { diagnosticsMs: saved - began, verdictMs: performance.now() - saved };
  };
}

function reportEdits(label, edits, share) {
  const at = (key) =>
    percentile(
      edits.map((edit) => edit[key]),
      share,
    );
  const [diagnostics, verdict] = [against(at('diagnosticsMs'), 300, ' ms'), against(at('verdictMs') / 1000, 3, ' s')];
  console.log(`${label}: diagnostics ${diagnostics}, verdict ${verdict}`);
}

export async function studio() {
  const server = await startRushlight(scratch(), '--hash-cost', '4');
  const authors = await inWaves(AUTHORS, (index) => authorAt(server, index));
  const alone = [];
  while (alone.length < EDITS_ALONE) alone.push(await authors[0]());
  reportEdits('The first edit', alone.slice(0, 1), 1);
  reportEdits('One author, the slowest of the rest', alone.slice(1), 1);

  const bots = await inWaves(PLAYERS, async (index) => {
    const bot = await TRANSPORTS.websocket.open(server);
    for (const line of [`guest P${index}`, 'new bench', `to${index}`]) await bot.send(line, '"ok":true');
    return bot;
  });
  report('Players, with no authors', await measure(server, bots, move, { everyMs: 1000, seconds: 10 }));

  const edits = [];
  async function keepEditing(edit, index) {
    const end = performance.now() + SECONDS * 1000;
    for (await delay((index * TYPING_MS) / AUTHORS); performance.now() < end; await delay(TYPING_MS))
      edits.push(await edit());
  }
  const play = await measure(server, bots, move, {
    everyMs: 1000,
    during: () => Promise.all(authors.map(keepEditing)),
  });
  report(`Players, with ${AUTHORS}`, play, against(play.p99Ms, 25, ' ms'));
  reportEdits(`${AUTHORS} authors, p99 of ${edits.length} edits`, edits, 0.99);
  await server.stop();
  for (const bot of bots) bot.close();
}
