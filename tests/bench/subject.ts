// The process under load: the built server, or the floor.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ENTRY, launch } from '../support/process.ts';

export const PAIRS = 250;

/** Each player can have a pair of rooms to themselves: `to7` from the hub, and then north and south. */
export const WORLD = {
  rushlight: 1,
  start: 'hub',
  rooms: { hub: { text: 'Doors on every side.', exits: {} }, hall: { text: 'A long hall.', exits: { out: 'hub' } } },
  things: {},
};
WORLD.rooms.hub.exits.hall = 'hall';
const text = 'Lamplight falls on a worn flagstone floor, and a draught stirs the dust along the foot of the wall.';
for (let pair = 0; pair < PAIRS; pair++) {
  WORLD.rooms.hub.exits[`to${pair}`] = `south${pair}`;
  WORLD.rooms[`south${pair}`] = { name: `South room ${pair}`, text, exits: { north: `north${pair}`, out: 'hub' } };
  WORLD.rooms[`north${pair}`] = { name: `North room ${pair}`, text, exits: { south: `south${pair}` } };
  for (const name of ['lamp', 'rope'])
    WORLD.things[`${name}${pair}`] = { name, in: `south${pair}`, props: { portable: true } };
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'rushlight-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, 'bench.json'), JSON.stringify(WORLD));
  return folder;
}

async function start(args, env) {
  const began = performance.now();
  const subject = await launch([process.execPath, '--import', join(import.meta.dirname, 'probe.mjs'), ...args], env);
  const startMs = performance.now() - began;
  process.on('exit', () => subject.stop('SIGKILL'));
  async function probe() {
    subject.output.stdout = '';
    process.kill(subject.pid, 'SIGUSR2');
    while (!subject.output.stdout.endsWith('\n')) await delay(1);
    return JSON.parse(subject.output.stdout.slice('probe '.length));
  }
  return { ...subject, startMs, probe };
}

export const startFloor = () => start([join(import.meta.dirname, 'floor.mjs')]);

export const startRushlight = (folder = scratch(), ...args) => start(serving(folder, args));

/** A server that takes its machine to be this small, with the heap that V8 would choose there. Nothing holds it to that. */
export function startSized(mebibytes, folder, ...args) {
  const heap = [`--max-old-space-size=${mebibytes / 2}`, '--max-semi-space-size=1'];
  const machine = ['--import', join(import.meta.dirname, 'small-machine.mjs')];
  return start([...heap, ...machine, ...serving(folder, args)], { RUSHLIGHT_BENCH_MEBIBYTES: `${mebibytes}` });
}

function serving(folder, args) {
  const profile = process.env.RUSHLIGHT_BENCH_PROFILE;
  return [
    ...(profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : []),
    ...[ENTRY, 'serve', '--maps', join(folder, 'bench.json'), '--data', join(folder, 'data')],
    ...['--port', '0', '--telnet-port', '0', '--no-rate-limits', '--log-level', 'warn', ...args],
  ];
}
