// A page belongs to one account and one database, and notices when either changes.

import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { startRelay } from '../support/relay.ts';
import { startServer } from '../support/server.ts';
import { MANOR_AND_MILL, MILL_ONLY } from '../support/worlds.ts';
import { CHROMIUM, PHONE, serve, tabOf, visitors } from './browser.ts';

const tokenOf = ({ page }) => page.evaluate(() => JSON.parse(localStorage.getItem('rushlight / token')));

async function anotherTab({ page }, url) {
  const tab = tabOf(await page.context().newPage());
  await tab.page.goto(url);
  return tab;
}

async function register(tab, name) {
  await tab.press('Register');
  await tab.page.getByLabel('Name').fill(name);
  await tab.page.getByLabel('Password').fill('password1');
  await tab.page.keyboard.press('Enter');
  await tab.command.waitFor();
}

describe.skipIf(!CHROMIUM)('a browser', () => {
  const visitor = visitors();

  test('keeps its guest while the server runs from another folder, even if it plays there too', async () => {
    const server = await startServer(MILL_ONLY);
    const tab = await visitor();
    await tab.arrive(`${server.url}/?new=mill`, 'Ana');
    await tab.type('get key');
    await server.restart('SIGKILL', ['--data', scratchFolder()]);
    await tab.sees('may have started it from another folder');
    await tab.press('Play as a guest');
    await tab.page.getByLabel('Name').fill('Other');
    await tab.press('Begin');
    await tab.sees('Welcome, Other');
    await server.restart();
    await tab.press('Continue as Ana');
    await tab.sees('key', tab.panel('Carrying'));
    expect(await tab.violations()).toEqual([]);
  });

  test('agrees with its other tabs on who is signed in', async () => {
    const server = await serve();
    const first = await visitor();
    await first.page.goto(server.url);
    await first.page.getByLabel('Name').waitFor();
    await (await anotherTab(first, server.url)).arrive(server.url, 'Ana');
    await first.sees('has signed in as Ana');
    expect(await first.page.getByLabel('Name').count()).toBe(0);
    await first.press('Play here');
    await first.sees('Welcome, Ana');
  });

  test('ends a member’s token on quit, and keeps a guest’s for them to go on with', async () => {
    const server = await serve();
    const tab = await visitor();
    await tab.arrive(server.url, 'Ana');
    const token = await tokenOf(tab);
    await tab.command.fill('quit');
    await tab.command.press('Enter');
    await tab.press('Continue as Ana');
    await tab.type('register password1');
    await tab.command.fill('quit');
    await tab.command.press('Enter');
    await expect.poll(async () => (await server.request({ token }, 'GET account')).status).toBe(401);
    expect(await tab.button('Continue as Ana').count()).toBe(0);
  });

  test('stops an open draft when another tab changes the account, and saves nothing to the new one', async () => {
    const server = await serve();
    const game = await visitor();
    await game.page.goto(server.url);
    await register(game, 'Ada');
    const studio = await anotherTab(game, `${server.url}/studio`);
    await studio.press('Start building');
    await studio.sees('Saved');
    await game.press('Account', 'Sign out');
    await studio.sees('It was opened by Ada');
    await register(game, 'Eve');
    expect(await studio.page.getByRole('textbox').count()).toBe(0);
    expect(server.store.drafts.of(server.store.accounts.byName('Eve').id)).toEqual([]);
  });

  test('can show a new password, and says what to do about a lost one', async () => {
    const tab = await visitor(PHONE);
    await tab.page.goto((await serve()).url);
    await tab.press('Register', 'Show');
    expect(await tab.page.getByLabel('Password').getAttribute('type')).toBe('text');
    expect(await tab.violations()).toEqual([]);
    await tab.press('Sign in');
    await tab.sees('admin can give you a code');
  });

  test('is offered no way round a ban', async () => {
    const server = await serve();
    const tab = await visitor();
    await tab.arrive(server.url, 'Ana');
    await server.admin('ban', 'Ana');
    await tab.press('Reconnect');
    await tab.sees('That account has been banned');
    expect(await tab.page.getByRole('button').allTextContents()).toEqual(['Show', 'Sign in']);
  });

  test('shows a tell that was waiting, though it came back by a link to another world', async () => {
    const server = await serve(MANOR_AND_MILL);
    const [tab, bo] = [await visitor(), await server.guest('Bo')];
    await tab.arrive(`${server.url}/?new=mill`, 'Ana');
    await tab.reads('Wet cobbles');
    await tab.page.goto('about:blank');
    await expect.poll(() => server.host.playerCount).toBe(1);
    await bo.do('tell Ana under the flowerpot');
    await tab.page.goto(`${server.url}/?new=manor`);
    await tab.reads('Cold tiles');
    expect(await tab.log.textContent()).toContain('Bo tells you, "under the flowerpot"');
  });

  test('catches up by itself, once, after a tunnel', async () => {
    const server = await serve(MILL_ONLY);
    const relay = await startRelay(server.port);
    const [tab, bo] = [await visitor(PHONE), await server.guest('Bo', 'join mill')];
    await tab.arrive(`http://127.0.0.1:${relay.port}/?join=mill`, 'Ana');
    await tab.reads('Wet cobbles');
    relay.goSilent();
    await bo.do('say are you there');
    await tab.page.evaluate(() => dispatchEvent(new Event('offline')));
    await tab.reads('are you there');
    await tab.page.evaluate(() => dispatchEvent(new Event('offline')));
    await tab.type('inventory');
    expect((await tab.log.textContent()).match(/are you there/g)).toHaveLength(1);
  });

  test('says so when the server answers and a WebSocket does not', async () => {
    const server = await serve();
    const tab = await visitor();
    await tab.page.routeWebSocket(/ws/, (socket) => socket.close({ code: 1011 }));
    await tab.page.goto(server.url);
    await tab.press('Begin');
    await tab.sees('cannot open a WebSocket');
    expect(await tab.violations()).toEqual([]);
  });

  test('takes back a restart with one tap', async () => {
    const server = await serve(MILL_ONLY);
    const tab = await visitor();
    await tab.arrive(`${server.url}/?new=mill`, 'Ana');
    await tab.type('get key', 'restart');
    await tab.press('Take it back');
    await tab.sees('key', tab.panel('Carrying'));
    expect(await tab.violations()).toEqual([]);
  });
});
