import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { runOperation } from '../../server/cli/admin.ts';
import { ban, unban } from '../../server/host/operations/accounts.ts';
import { PIT } from '../solver/support/small-worlds.ts';
import { lacks } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { MILL } from '../support/worlds.ts';
import { CHROMIUM, PHONE, visitors } from './browser.ts';

const WORLDS = { 'mill.json': MILL, 'pit.json': JSON.stringify(PIT), 'broken.map': '{"rooms": [' };

describe.skipIf(lacks(CHROMIUM))('hosting from a browser', { timeout: 180_000 }, () => {
  const visitor = visitors();
  const linkOf = (server) => /\S+#claim=\S+/.exec(server.output.stdout)[0];
  const follow = (tab, name) => tab.page.getByRole('link', { name }).press('Enter');

  async function fill(tab, fields) {
    for (const [label, value] of Object.entries(fields)) await tab.page.getByLabel(label).fill(value);
    await tab.page.keyboard.press('Enter');
  }

  async function expectSound(tab, name) {
    expect(await tab.violations(), name).toEqual([]);
    expect(await tab.page.evaluate('document.documentElement.scrollWidth <= innerWidth'), name).toBe(true);
  }

  it.for([
    ['a desktop', {}],
    ['a phone, in the dark', { ...PHONE, colorScheme: 'dark' }],
  ])('runs a class of thirty from a fresh server, on %s', async ([, device]) => {
    const server = await startServer({ worlds: WORLDS, args: ['--name', 'Year 9'] });
    const host = await visitor(device);
    await host.page.goto(linkOf(server));
    await host.sees('to go on to the admin page');
    expect(host.page.url()).not.toContain('claim');
    await fill(host, { Name: 'Teacher', Password: 'password1' });
    await host.sees('Nobody is on');

    for (let pupil = 1; pupil <= 27; pupil++) await server.guest(`Pupil${pupil}`, 'join mill');
    await server.guest('Yan', 'new mill', 'get tag', 'east', 'hint', 'hint', 'hint', 'hint');
    const pest = await server.guest('Pest', 'join mill');
    const zed = await server.guest('Zed', 'new pit', 'east', 'get key', 'eat key', 'report Pest keeps <b>shouting</b>');
    await host.page.getByRole('listitem').first().getByText('Zed stuck').waitFor();
    await expectSound(host, 'players');

    await follow(host, 'Look in on Zed');
    await zed.hear('Teacher, an admin, is looking in');
    await host.sees('● Zed');
    await host.sees('Zed finds the key');
    await expectSound(host, 'game');

    await follow(host, 'Reports');
    await host.sees('keeps <b>shouting</b>');
    await expectSound(host, 'reports');
    await host.press('Manage Pest');
    await host.button('Disconnect').waitFor();
    await expectSound(host, 'manage');
    await fill(host, { 'The reason': 'shouting' });
    await pest.hear('An admin has muted you. That ends in 10 minutes. The reason: shouting');
    await host.page.getByLabel('Ban address').check();
    await host.press('Ban their address');
    await host.sees('shared by 29 other players');
    await expectSound(host, 'warning');
    await host.press('Cancel', 'Reset password');
    await host.sees('can sign in with this code');
    await expectSound(host, 'code');
    await host.press('Close', 'Close: report 1');
    await host.sees('0 open reports');

    await follow(host, 'Door');
    await fill(host, { 'The message of the day': 'Finish the mill' });
    await zed.hear('Finish the mill');
    await host.press('Close it', 'Close the door');
    await host.sees('The door is closed');
    await expectSound(host, 'door');
    await host.press('Unmute: Pest');
    await pest.hear('You may talk again');

    await follow(host, 'Worlds');
    await host.sees(/^broken\.map:1:\d+: /);
    await expectSound(host, 'worlds');
    await follow(host, 'Server');
    await host.press('Back up now');
    await host.sees('Last backed up');
    await host.sees('mute Pest 10m shouting');
    await expectSound(host, 'server');

    await server.stop();
    await host.sees('Reconnecting…');
    await server.restart();
    await host.sees(/^Live$/);
    await follow(host, 'Players');
    const [download] = await Promise.all([host.page.waitForEvent('download'), host.press('Download CSV')]);
    const rows = readFileSync(await download.path(), 'utf8')
      .trimEnd()
      .split('\r\n');
    expect([download.suggestedFilename(), rows.length]).toEqual([expect.stringMatching(/^progress-.*\.csv$/), 31]);
    expect(rows).toContainEqual(expect.stringContaining('Yan,yes,mill,The Mill,no,2,5,,2,4,'));
    expect(server.output.stdout).not.toContain('claim');
  });

  it('does what its forms show, keeps a search over Back, and fits a large map on a phone', async () => {
    const rooms = Array.from({ length: 12 }, (_, at) => [
      `r${at}`,
      { seen: true, exits: { east: `r${(at + 1) % 12}` } },
    ]);
    const server = await startServer({
      worlds: { 'long.json': JSON.stringify({ rushlight: 1, start: 'r0', rooms: Object.fromEntries(rooms) }) },
    });
    const host = await visitor(PHONE);
    await host.page.goto(linkOf(server).replace('/admin', '/admin/'));
    await host.sees('to go on to the admin page');
    await fill(host, { Name: 'Teacher', Password: 'password1' });
    await server.guest('Pest', 'new long');
    await server.guest('Zed', 'new long');
    await host.page.getByRole('searchbox').fill('pes');
    await follow(host, 'Look in on Pest');
    await host.sees('● Pest');
    await expectSound(host, 'game');
    await host.page.goBack();
    expect(await host.page.getByRole('searchbox').inputValue()).toBe('pes');

    await host.press('Manage Pest');
    await host.page.getByLabel('Ban address').check();
    await host.page.getByLabel('No end').check();
    await host.press('Ban their address');
    await host.sees('shared by');
    await host.page.getByLabel('10 min').check();
    await host.press('Ban the address');
    await host.sees(/10 minutes/);
  });

  it("keeps the link, and then the page, through a proxy's own error page", async () => {
    const server = await startServer({ worlds: WORLDS });
    const host = await visitor();
    const badGateway = (route) => route.fulfill({ status: 502, contentType: 'text/html', body: 'Bad Gateway' });
    await host.page.goto(linkOf(server));
    await host.sees('to go on to the admin page');
    await host.page.route('**/api/claim', badGateway, { times: 1 });
    await fill(host, { Name: 'Teacher', Password: 'password1' });
    await host.press('Try again');
    await host.sees('Nobody is on');

    await host.page.route('**/api/admin/**', badGateway);
    await host.sees('Reconnecting…');
    expect(await host.page.getByRole('main').textContent()).toContain('Nobody is on');
  });

  it('lets a guest back in as themselves when their ban ends', async () => {
    const server = await startServer({ worlds: WORLDS });
    const bo = await visitor();
    await bo.arrive(server.url, 'Bo');
    runOperation(server.data, ban, ['Bo', '1h', 'spam']);
    await bo.sees('The reason: spam');
    await bo.page.reload();
    await bo.sees('That account has been banned');
    runOperation(server.data, unban, ['Bo']);
    await bo.page.reload();
    await bo.command.waitFor();
    expect(await bo.page.locator('.welcome').textContent()).toContain('Welcome, Bo');
  });

  it('asks an invited stranger for the passphrase, and makes a guest who holds the link an admin', async () => {
    const server = await startServer({ worlds: WORLDS, args: ['--name', 'The Attic', '--passphrase', 'tallow'] });
    const friend = await server.connect();
    const { invite } = await friend.do('create Bo password1', 'tallow', 'new mill', 'invite');
    const ana = await visitor(PHONE);
    await ana.page.goto(invite.link);
    await ana.sees('The Attic');
    await fill(ana, { Name: 'Ana' });
    await fill(ana, { Passphrase: 'wax' });
    await ana.sees('That is not the passphrase');
    await expectSound(ana, 'passphrase');
    expect((await friend.do('who')).text).not.toContain('Ana');
    await fill(ana, { Passphrase: 'tallow' });
    await ana.reads('Wet cobbles');

    await ana.page.goto(`${server.url}/admin`);
    await ana.sees('This page is for admins');
    await ana.page.goto(linkOf(server));
    await ana.sees('an admin needs a password');
    await expectSound(ana, 'claim');
    await fill(ana, { Password: 'password1' });
    await follow(ana, 'Door');
    await fill(ana, { 'The message of the day': 'Supper is at eight' });
    await ana.sees('The message of the day is set');

    const [code] = /\w+(?=\n$)/.exec(
      (await (await server.connect()).do('connect Ana password1', 'reset-code Bo')).text,
    );
    await friend.do('leave');
    const bo = await visitor();
    await bo.page.goto(server.url);
    await bo.press('Sign in');
    await fill(bo, { Name: 'Bo', 'Password or return code': code });
    await fill(bo, { 'Choose a password': 'remembered' });
    await fill(bo, { 'Type the password again': 'remembered' });
    await bo.sees('Supper is at eight');
    await expectSound(bo, 'lobby');
  });
});
