// Playing with no keyboard, and what the page keeps and shows around the story.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { OF_GAME } from '../../server/engine/records.ts';
import { loadWorld } from '../../server/formats/load.ts';
import { GAME } from '../../server/world/world.ts';
import { ROOT } from '../support/process.ts';
import { lacks } from '../support/programs.ts';
import { alone } from '../support/table.ts';
import { solutionByOptions } from '../support/tapping.ts';
import { CHROMIUM, PHONE, serve, tabOf, visitors } from './browser.ts';

describe.skipIf(lacks(CHROMIUM))('the page as a game', () => {
  const visitor = visitors();

  async function inGatehouse(device) {
    const server = await serve();
    const ana = await visitor(device);
    await ana.arrive(`${server.url}/?join=gatehouse`, 'Ana');
    await ana.reads('Wet cobbles');
    return { server, ana };
  }

  it('lets a phone win Morning Is Late by taps, with no hint', async () => {
    const { world } = loadWorld(join(ROOT, 'maps/dawn.json'));
    const { taps } = solutionByOptions('dawn', world);
    const server = await serve({});
    const ana = await visitor({ ...PHONE, reducedMotion: 'reduce', colorScheme: 'dark' });
    await ana.arrive(`${server.url}/?new=dawn`, 'Ana');
    await ana.reads('Village Square');
    // A fight must go as it does in the transcript, so the dice are set while the game is out of memory.
    await ana.press('Menu', 'Lobby');
    await ana.sees('Your games');
    server.store.facts.write(1, {
      entity: GAME,
      property: OF_GAME.dice,
      value: alone(world).game.get(GAME, OF_GAME.dice),
    });
    await ana.press('Continue Morning Is Late');
    // A real tap so soon after another in one place would count as a double tap.
    const tap = (name, within = ana.page) => within.getByRole('button', { name }).first().dispatchEvent('click');
    const exactly = (text) => new RegExp(`^${text}$`);
    const menu = ana.page.locator('.options');
    const typed = ana.log.locator('.typed:not(.waiting)');

    async function choose({ label, action, other }) {
      await menu.locator('.chip').first().waitFor();
      const has = (text) => menu.getByRole('button', { name: text, exact: true }).count();
      if (await has('more ›')) await tap('more ›', menu);
      await expect.poll(() => has('more ›')).toBe(0);
      for (const text of (await has(label)) ? [label] : [`${action} ›`, other]) await tap(exactly(text), menu);
    }

    for (const [index, { thing, isCarried, option }] of taps.entries()) {
      if (option.label === 'go') await tap(new RegExp(`^${thing}\\b`), ana.panel('Exits'));
      else if (thing === 'me') await tap(exactly(option.label));
      else {
        await tap(exactly(isCarried ? 'Carrying' : 'Here'));
        await tap(exactly(thing), ana.page.locator('.sidebar'));
        await choose(option);
      }
      await typed.nth(index).waitFor({ state: 'attached' });
    }

    expect(await typed.allTextContents()).toEqual(taps.map(({ option }) => option.command));
    await ana.sees('None', ana.page.locator('.tally'));
    expect((await ana.page.locator('.route').getAttribute('points')).split(' ').length).toBeGreaterThan(20);
    expect(await ana.violations()).toEqual([]);
  });

  it('makes a name in the story a link that a screen reader does not meet, for as long as the thing is at hand', async () => {
    const { ana } = await inGatehouse(PHONE);
    const north = await ana.button('north, locked').boundingBox();
    const east = await ana.button('east').boundingBox();
    await ana.log.locator('.name', { hasText: 'iron handle' }).tap();
    await ana.press('get');
    await ana.reads('You pick up the iron handle');
    expect(await ana.log.ariaSnapshot()).not.toMatch(/- (?:link|button)/);

    await ana.press('east', 'west');
    await ana.reads('You go west');
    expect([await ana.button('north, locked').boundingBox(), await ana.button('east').boundingBox()]).toEqual([
      north,
      east,
    ]);
    expect(await ana.log.locator('.story').first().locator('.name').count()).toBe(0);
  });

  it('keeps a transcript past the tab, to search and to download, until its reader signs out', async () => {
    const { server, ana } = await inGatehouse();
    await ana.type('ring bell', 'up');
    const kept = (page) =>
      page.evaluate(`new Promise((resolve) => {
        indexedDB.open('rushlight transcripts').onsuccess = ({ target: { result } }) => {
          result.transaction('transcripts').objectStore('transcripts').getAll().onsuccess = ({ target }) => resolve(JSON.stringify(target.result));
        };
      })`);
    await expect.poll(() => kept(ana.page)).toContain('A winch creaks');
    const later = tabOf(await ana.page.context().newPage());
    await ana.page.close();
    await later.page.goto(server.url);
    await later.reads('Dong.');

    await later.press('Transcript');
    await later.page.getByLabel('Search what you have read').fill('DONG');
    await later.sees('1 passage has that.');
    const [download] = await Promise.all([later.page.waitForEvent('download'), later.press('Download it all')]);
    expect(readFileSync(await download.path(), 'utf8')).toContain('› ring bell\nDong.');
    await later.press('Close', 'Account', 'Sign out', 'I have it: sign out');
    await expect.poll(() => kept(later.page)).toBe('[]');
  });

  it('shows a friend arriving and speaking, in a hidden tab too, and a death with only what can work', async () => {
    const { server, ana } = await inGatehouse();
    await ana.page.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'))`);
    const bo = await server.guest('Bo', 'join gatehouse', 'say Hello');
    await ana.sees('Bo arrives', ana.page.locator('.arrival'));
    await expect.poll(() => ana.page.title()).toMatch(/^\(1\) Bo spoke/);

    await ana.type('east', 'down');
    await ana.page.locator('[data-ending="lost"]').waitFor();
    await ana.button('Undo').waitFor();
    await bo.do('get handle');
    await ana.button('Undo').waitFor({ state: 'detached' });
    expect(await ana.page.locator('.notice-bar .button').allTextContents()).toEqual(['Respawn']);
  });

  it('has a map that zooms under two fingers, and shows floors and what was left', async () => {
    const { ana } = await inGatehouse(PHONE);
    await ana.type('get handle', 'up', 'drop handle', 'down');
    await ana.press('Map');
    const map = ana.panel('Map');
    await ana.sees('◆ iron handle', map.locator('.room', { hasText: 'Loft' }));
    expect(await map.locator('.floor text').allTextContents()).toEqual(['Ground', '1 up']);

    const width = async () => Number(await map.locator('svg').getAttribute('width'));
    const before = await width();
    const { x, y } = await map.locator('.map-frame').boundingBox();
    const devtools = await ana.page.context().newCDPSession(ana.page);
    for (const [type, gap] of [
      ['touchStart', 40],
      ['touchMove', 70],
      ['touchMove', 110],
    ]) {
      const touchPoints = [-gap, gap].map((offset) => ({ x: x + 150 + offset, y: y + 60 }));
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expect.poll(width).toBeGreaterThan(before * 1.3);
  });

  it('remembers a size of text, turns pages from the command field, and can go on a home screen', async () => {
    const { server, ana } = await inGatehouse();
    await ana.press('Display');
    await ana.page.getByLabel('Largest').check();
    await ana.page.reload();
    await ana.type('help', 'help', 'look');
    expect(await ana.page.evaluate('parseFloat(getComputedStyle(document.documentElement).fontSize)')).toBeGreaterThan(
      20,
    );
    const top = () => ana.log.evaluate((log) => log.scrollTop);
    const end = await top();
    await ana.command.press('PageUp');
    await expect.poll(top).toBeLessThan(end);

    const address = await ana.page.locator('link[rel="manifest"]').evaluate(({ href }) => href);
    const { start_url, icons } = await (await fetch(address)).json();
    expect(new URL(start_url, address).href).toBe(`${server.url}/`);
    expect((await fetch(new URL(icons[0].src, address))).headers.get('content-type')).toBe('image/png');
  });

  it('tells a page that has been replaced that its guest has registered', async () => {
    const { server, ana } = await inGatehouse();
    const code = await ana.page.locator('.return-code code').textContent();
    await (await server.connect()).do(`connect Ana ${code}`, 'register a long secret');
    await ana.sees('playing in another tab');
    await ana.press('Account');
    await ana.sees('Change your password');
    expect(await ana.page.getByText('You are a guest').count()).toBe(0);
  });
});
