import { describe, expect, it } from 'vitest';
import { lacks } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { CHROMIUM, GATEHOUSE, serve, tabOf, visitors } from './browser.ts';

describe.skipIf(lacks(CHROMIUM))('coming back to a browser', () => {
  const visitor = visitors();

  async function inLoft(prepare = async (_page) => {}, start = serve) {
    const server = await start({ worlds: { 'gatehouse.json': GATEHOUSE } });
    const ana = await visitor();
    await prepare(ana.page);
    await ana.arrive(server.url, 'Ana');
    await ana.type('join gatehouse', 'get handle', 'up');
    return { server, ana };
  }

  async function scoreOf(tab) {
    await tab.type('score');
    return /Score (\d+)/.exec(await tab.panel('Goals').textContent())![1];
  }

  it('returns to the same place after a reload, with the transcript and the history', async () => {
    const { ana } = await inLoft();
    await ana.page.reload();
    await ana.reads('You pick up the iron handle.');
    await ana.command.press('ArrowUp');
    expect(await ana.command.inputValue()).toBe('up');
    await ana.type('turn winch');
    await ana.reads('The gate rises.');
  });

  it('outlasts a crash of the server, and then runs what was typed meanwhile', async () => {
    const { server, ana } = await inLoft(undefined, startServer);
    await ana.type('ring bell');
    await server.stop('SIGKILL');
    await ana.sees('Reconnecting…');
    await ana.command.fill('ring bell');
    await ana.command.press('Enter');
    await server.restart();
    await ana.sees(/^Connected$/);
    expect(await scoreOf(ana)).toBe('2');
    await ana.reads('You pick up the iron handle.');
  });

  it('does not run a command twice when its reply is lost', async () => {
    const { ana } = await inLoft((page) =>
      page.routeWebSocket(/\/ws/, (client) => {
        client.connectToServer().onMessage((message) => {
          if (/Dong/.test(message) && !/"repeat"/.test(message)) client.close({ code: 1011 });
          else client.send(message);
        });
      }),
    );
    await ana.type('ring bell');
    await ana.reads('Dong.');
    expect(await ana.log.textContent()).not.toMatch(/Type your name|creaks.*creaks/s);
    expect(await scoreOf(ana)).toBe('1');
  });

  it('gives way to a second tab, until the player asks to play in the first', async () => {
    const { server, ana } = await inLoft();
    const second = tabOf(await ana.page.context().newPage());
    await second.page.goto(server.url);
    await ana.sees('playing in another tab');
    await second.type('ring bell', 'ring bell');
    expect(await ana.command.isDisabled()).toBe(true);
    expect(await ana.button('Lobby').isDisabled()).toBe(true);
    expect(await ana.page.locator('[inert] .sidebar').count()).toBe(1);

    await ana.button('Play here').click();
    await second.sees('playing in another tab');
    await ana.type('ring bell');
    expect(await scoreOf(ana)).toBe('3');
  });

  it('signs out while it is taken over or offline, and in every tab', async () => {
    const { server, ana } = await inLoft(undefined, startServer);
    await ana.type('register first secret');
    const second = tabOf(await ana.page.context().newPage());
    await second.page.goto(server.url);
    await ana.sees('playing in another tab');
    await server.stop('SIGKILL');
    await ana.press('Account', 'Sign out');
    await ana.button('Begin').waitFor();
    await second.button('Begin').waitFor();
    expect(await ana.page.evaluate('JSON.stringify(localStorage)')).not.toContain('token');
  });

  it('asks for a name again when the server no longer knows the token', async () => {
    const { server, ana } = await inLoft();
    await ana.page.evaluate(() => localStorage.setItem('rushlight / token', '"stale"'));
    await ana.page.reload();
    await ana.sees('This device has been signed out');
    await ana.page.getByLabel('Password or return code').waitFor();
    await ana.arrive(server.url, 'Cy');
    expect(await ana.page.locator('.welcome').textContent()).toContain('Cy');
  });

  it('signs out, and in again by return code or password, and stores neither', async () => {
    const { ana } = await inLoft();
    async function signIn(password) {
      await ana.page.getByLabel('Name').fill('Ana');
      await ana.page.getByLabel('Password').fill(password);
      await ana.page.keyboard.press('Enter');
    }
    await ana.button('Account').click();
    const returnCode = await ana.page.locator('dialog code').textContent();
    await ana.press('Sign out', 'I have it: sign out');
    await ana.page.reload();
    await ana.sees(returnCode);
    await ana.button('Sign in').click();
    await signIn('not the code');
    await ana.sees('That is not the return code');
    await signIn(returnCode);
    await ana.reads('A winch creaks.');

    await ana.type(`connect Ana ${returnCode}`, 'register first secret', 'password');
    expect(await ana.page.getByLabel('Your current password').getAttribute('type')).toBe('password');
    await ana.type('first secret', 'second secret', 'second secret');
    await ana.reads('Your password is changed.');
    await ana.page.reload();
    await ana.reads('Your password is changed.');
    const stored = await ana.page.evaluate('JSON.stringify([localStorage, sessionStorage])');
    expect(stored).toContain('Your password is changed.');
    expect(stored).not.toMatch(new RegExp(`secret|${returnCode}`));

    await ana.type('quit');
    await ana.button('Sign in').click();
    await signIn('second secret');
    await ana.sees('iron handle', ana.panel('Carrying'));
  });
});
