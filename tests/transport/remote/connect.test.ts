import { describe, expect, test } from 'vitest';
import { startListening } from '../../support/listening.ts';
import { ENTRY, rushlight } from '../../support/process.ts';
import { lacks } from '../../support/programs.ts';
import { startServer } from '../../support/server.ts';
import { openTerminal } from '../support/terminal.ts';
import { PROMPT, WORLDS } from '../support/worlds.ts';

test.each([
  ['the end of its input', 'get lamp', `You pick up the lamp.\n${PROMPT}`],
  ['quit', 'quit\nlook\n', 'Goodbye!\n'],
])('on a pipe it prints plain text, and stops at %s', async (_name, lastLines, ending) => {
  const server = await startListening({ worlds: WORLDS });
  const input = `Ana\r\nsecret-one\nsecret-one\njoin mill\n${lastLines}`;
  const { code, stdout, stderr } = await rushlight(['connect', server.url], { input });
  expect([code, stderr, stdout.split(`Exits: north\n\n${PROMPT}`)[1]]).toEqual([0, '', ending]);
});

test('an invite link leads into its game, once the player has signed in', async () => {
  const server = await startListening({ worlds: WORLDS });
  const first = await rushlight(['connect', server.url], { input: 'guest Ana\nnew mill\nget lamp\ninvite' });
  const [link] = /http:\S+join=\w+/.exec(first.stdout);
  const { stdout } = await rushlight(['connect', link], { input: 'help\nguest Bo\nget lamp' });
  expect(stdout).toMatch(/Welcome, Bo.*a private game.*Ana/s);
  expect(stdout).not.toContain('You pick up the lamp');
});

test("it follows the account's settings, in this visit and the next", async () => {
  const server = await startListening({ worlds: WORLDS });
  const visit = async (...lines) => (await rushlight(['connect', server.url], { input: lines.join('\n') })).stdout;
  expect(await visit('create Ana secret-one', 'say café', 'set ascii on', 'say thé')).toMatch(/"café".*"the"/s);
  expect(await visit('connect Ana secret-one', 'say café')).toContain('"cafe"');
});

test('it says why it cannot connect', async () => {
  const server = await startServer({ worlds: WORLDS });
  const atTelnetPort = await rushlight(['connect', `127.0.0.1:${server.telnetPort}`]);
  expect(atTelnetPort).toMatchObject({ code: 1, stderr: expect.stringContaining('telnet port') });
  await server.stop();
  const stderr = `rushlight: Could not connect to ws://127.0.0.1:${server.port}/ws: nothing is listening there.\n`;
  expect(await rushlight(['connect', server.url])).toEqual({ code: 1, stdout: '', stderr });
});

describe.skipIf(lacks('tmux'))('on a terminal', () => {
  async function signedIn(start = startListening) {
    const server = await start({ worlds: WORLDS });
    const terminal = openTerminal([
      'sh',
      '-c',
      '"$@"; echo "Status $?"; cat',
      'sh',
      process.execPath,
      ENTRY,
      'connect',
      server.url,
    ]);
    await terminal.shows('Name:');
    await terminal.enter('Ana', 'Choose a password:');
    await terminal.enter('secret-one', 'Choose a password:\nType the password again:');
    await terminal.enter('secret-one', 'Lobby>');
    await terminal.enter('join mill', 'Exits: north');
    return { server, terminal };
  }

  test('passwords are neither shown nor recalled, and other lines are', async () => {
    const { terminal } = await signedIn();
    terminal.press('Up');
    await terminal.shows(`${PROMPT}join mill`);
    terminal.press('Up');
    await terminal.shows(`${PROMPT}Ana`);
    expect(terminal.screen()).not.toContain('secret');
    terminal.press('C-c');
    await terminal.shows(/do\?$/);
    terminal.press('C-d');
    await terminal.shows('Status 0');
  });

  test('news goes above a half-typed line, even one of several rows', async () => {
    const { server, terminal } = await signedIn();
    const bo = await server.guest('Bo', 'join mill');
    terminal.type(`say ${'x'.repeat(200)}`);
    await terminal.shows(/\nx{31}$/);
    await bo.do('say one', 'say two');
    await terminal.shows(/Exits: north\n\nBo .*\nBo says, "one"\nBo says, "two"\nWhat.*x\nx{100}\nx{31}$/);
    terminal.type('y\r');
    expect((await bo.hear('Ana says')).text).toContain(`${'x'.repeat(200)}y`);
  });

  test('it carries on through a crash of the server, and stops when the player signs in elsewhere', async () => {
    const { server, terminal } = await signedIn(startServer);
    await server.stop('SIGKILL');
    await terminal.shows('Reconnecting');
    terminal.type('get lamp\r');
    await server.restart();
    await terminal.shows('You pick up the lamp.');
    await (await server.connect()).do('connect Ana secret-one');
    await terminal.shows('rushlight: You signed in somewhere else.\nStatus 1');
  });
});
