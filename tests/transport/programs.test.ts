// The real telnet and MUD clients, on real terminals.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startListening } from '../support/listening.ts';
import { findProgram, lacks } from '../support/programs.ts';
import { sampleFrom } from './support/samples.ts';
import { openTerminal } from './support/terminal.ts';
import { PROMPT, WORLDS } from './support/worlds.ts';

const HOST = '127.0.0.1';

async function served() {
  const server = await startListening({ worlds: WORLDS });
  return { server, port: String(server.telnetPort), bo: await server.guest('Bo', 'join mill') };
}

/** Makes an account with four hidden lines in two runs, as the first try is given up, and enters the game. */
async function signUp(terminal) {
  await terminal.shows('Name:');
  await terminal.enter('Ana', 'Choose a password:');
  await terminal.enter('secret-one', 'password again:');
  await terminal.enter('', /Cancelled[^$]*Name:/);
  await terminal.enter('Ana', /Cancelled[^$]*Choose a password:/);
  await terminal.enter('secret-two', /Cancelled[^$]*password again:/);
  await terminal.enter('secret-two', 'Lobby>');
  await terminal.enter('join mill', 'Exits: north');
  expect(terminal.screen()).toContain('join mill');
  expect(terminal.screen()).not.toMatch(/secret|visible/);
}

/** Stands between a client and the server, and keeps what the server sent. */
async function tap(port: string) {
  const tapped = { port: 0, bytes: '' };
  const relay = createServer((client) => {
    const server = connect(Number(port), HOST).on('data', (chunk) => {
      tapped.bytes += chunk.toString('latin1');
    });
    client.on('error', () => server.destroy()).pipe(server);
    server.on('error', () => client.destroy()).pipe(client);
  });
  await once(relay.listen(0, HOST), 'listening');
  onTestFinished(() => void relay.close());
  return Object.assign(tapped, { port: relay.address().port });
}

describe.skipIf(lacks('tmux', 'inetutils-telnet'))('GNU telnet', () => {
  test('signs in and plays, in colour, through news, Ctrl-C and a resize', async () => {
    const { port, bo } = await served();
    const terminal = openTerminal(['inetutils-telnet', HOST, port]);
    await signUp(terminal);
    expect(terminal.screen('-e')).toContain('\x1b[1m> Yard');
    expect(terminal.screen()).toContain('café');

    terminal.type('get la');
    await terminal.shows(`${PROMPT}get la`);
    await bo.do('say hello');
    await terminal.shows(`get la\nBo says, "hello"\n${PROMPT.trim()}`);
    await terminal.enter('mp', 'You pick up the lamp.');

    terminal.press('C-c');
    await terminal.shows(/\^C\n?What would you like to do\?$/);
    terminal.resize(40);
    await terminal.enter('say resized', 'You say, "resized"');
    await terminal.enter('north', 'bran.\nSacks of flour');
    await terminal.enter('quit', 'Connection closed');
  });
});

describe.skipIf(lacks('tmux', 'busybox'))('BusyBox telnet', () => {
  test('signs in with a corrected password, plays, and is warned that it hides only once', async () => {
    const { port, bo } = await served();
    const terminal = openTerminal(['busybox', 'telnet', HOST, port]);
    await terminal.shows('Name:');
    await terminal.enter('Ana', 'Choose a password:');
    await terminal.enter('secret-oé\x7fne', 'password again:');
    await terminal.enter('secret-one', 'Lobby>');
    expect(terminal.screen()).not.toMatch(/secret|visible/);
    await terminal.enter('join mill', 'Exits: north');
    await terminal.enter('say café', 'You say, "café"');
    expect((await bo.hear('Ana says')).text).toBe('Ana says, "café"\n');
    await terminal.enter('password', /will be visible.*\nYour current password:$/);
  });
});

describe.skipIf(lacks('nc.openbsd'))('netcat', () => {
  test('has a whole script answered, with nothing but the probe added to the text', async () => {
    const { port } = await served();
    const run = promisify(execFile)('nc.openbsd', ['-N', HOST, port], { encoding: 'latin1' });
    run.child.stdin!.end('Ana\nsecret-one\nsecret-one\njoin mill\nget lamp');
    const { stdout } = await run;
    expect(stdout.slice(0, 3)).toBe('\xff\xfd\x18');
    expect([...stdout.slice(3)].filter((byte) => byte === '\xff' || byte === '\x1b')).toEqual([]);
    expect(stdout).toContain('Your password will be visible as you type it.\r\nChoose a password: ');
    expect(stdout.split('Exits: north\r\n\r\n')[1]).toBe(`${PROMPT}You pick up the lamp.\r\n${PROMPT}`);
  });
});

describe.skipIf(lacks('tmux', 'tt++'))('TinTin++', () => {
  test('hides one password after another, inflates MCCP2, and reads GMCP with the script in the docs', async () => {
    const tapped = await tap((await served()).port);
    const script = sampleFrom('connecting.md', 'tintin').replace('4000', String(tapped.port));
    const terminal = openTerminal([findProgram('tt++')!, '-G', 'rushlight.tin'], { 'rushlight.tin': script });
    await signUp(terminal);
    await terminal.shows(/Yard in \w+, score 0/);
    await terminal.enter('north', /Loft in \w+, score 0/);
    expect(terminal.screen()).toContain('café');
    expect(tapped.bytes).toContain('\xff\xfa\x56\xff\xf0');
    expect(tapped.bytes).not.toContain('Sacks of flour lean on sacks of bran. Sacks');
  });
});

describe.skipIf(lacks('tmux', 'tf5'))('TinyFugue', () => {
  test('signs in and plays, in ASCII', async () => {
    const { port, bo } = await served();
    const terminal = openTerminal(['tf5', HOST, port]);
    await signUp(terminal);
    expect(terminal.screen()).toContain('A cafe table');
    await bo.do('say “naïve”');
    await terminal.shows('Bo says, ""naive""');
  });
});
