import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { textClient } from '../support/clients.ts';
import { findProgram, lacks } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { names } from '../support/worlds.ts';

const PROMPT = 'What would you like to do? ';
const TELNET = ['inetutils-telnet', 'telnet'];

const item = (id, name, ...commands) => ({
  id,
  name,
  visible: true,
  commands: [{ command: 'LOOK', text: name }, ...commands],
});
const doorway = (doorId, direction, connectedRoomId) => ({ doorId, direction, connectedRoomId });
const LOCK_HOUSE = {
  items: [
    item('1', 'Biscuit', { command: 'TAKE' }),
    item('2', 'Crank', { command: 'TAKE' }),
    item('3', 'Winch', { command: 'USE', acceptedItem: [{ itemId: '2', text: 'The winch turns.', effectIds: ['1'] }] }),
  ],
  effects: [{ id: '1', type: 'UNLOCK_DOOR', doorIds: ['1'], text: 'The gate rises.' }],
  doors: [
    { id: '1', locked: true },
    { id: '2', locked: true },
  ],
  rooms: [
    { id: '1', text: 'A towpath.', itemIds: ['1', '2', '3'], doors: [doorway('1', 'NORTH', '2')] },
    { id: '2', text: 'The lock.', doors: [doorway('1', 'SOUTH', '1'), doorway('2', 'NORTH', '3')] },
    { id: '3', text: 'Open water.' },
  ],
  startingRoomId: '1',
  endingRoomId: '3',
};

async function realTelnet({ telnetPort }) {
  const child = spawn(findProgram(...TELNET), ['127.0.0.1', `${telnetPort}`], { stdio: ['pipe', 'pipe', 'ignore'] });
  onTestFinished(() => child.kill());
  const client = textClient(child.stdout, child.stdin, '\n');
  await client.until('Name: ');
  return client;
}

test.skipIf(lacks(TELNET))('telnet and WebSocket players share a jam world, and lose nothing to SIGKILL', async () => {
  const server = await startServer({ worlds: { 'lock.json': LOCK_HOUSE } });
  const ana = await realTelnet(server);
  await ana.send('create Ana password1\njoin lock', PROMPT);
  const bo = await server.connect();
  await bo.do('create Bo password2', 'join lock');

  const [anaRead, boReply] = await Promise.all([
    ana.send('take biscuit', /You pick up|There's no/),
    bo.send('take biscuit'),
  ]);
  const anaHasIt = anaRead.endsWith('You pick up');
  expect(boReply.ok).toBe(!anaHasIt);

  expect((await bo.send('north')).text).toContain('locked');
  await ana.send('take crank\nuse crank on winch', 'The gate rises.');
  await bo.hear('The way north unlocks.');
  await bo.do('north');
  await ana.until('Bo goes north.');

  await server.restart('SIGKILL');
  // Each comes back by the other's transport.
  const anaAgain = await server.connect();
  const { state } = await anaAgain.do('connect Ana password1');
  expect([state.room.id, names(state.room.items), names(state.inventory)]).toEqual([
    '1',
    ['Winch'],
    anaHasIt ? ['Biscuit'] : [],
  ]);
  const boAgain = await realTelnet(server);
  expect(await boAgain.send('connect Bo password2', PROMPT)).toContain('The lock.');
  expect((await boAgain.send('inventory', PROMPT)).includes('Biscuit')).toBe(!anaHasIt);
  await anaAgain.do('north');
  await boAgain.until('Ana arrives');
});
