import { describe, expect, it } from 'vitest';
import { lacks } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { CHROMIUM, GATEHOUSE, PHONE, visitors } from './browser.ts';

describe.skipIf(lacks(CHROMIUM))('a lobby of many worlds', () => {
  const visitor = visitors();

  it('is paged and searched, on a phone and over HTTP', async () => {
    const tales = Array.from({ length: 45 }, (_, index) => [
      `t${10 + index}.json`,
      { ...GATEHOUSE, title: `Tale ${10 + index}` },
    ]);
    const server = await startServer({ worlds: Object.fromEntries(tales) });
    const ana = await visitor(PHONE);
    await ana.arrive(server.url, 'Ana');
    const titles = () => ana.page.getByRole('heading', { level: 3 }).allTextContents();
    await ana.sees('45 worlds, page 1 of 3');
    expect(await titles()).toHaveLength(20);
    expect(await ana.violations()).toEqual([]);

    await ana.press('Next');
    await ana.sees('page 2 of 3');
    await expect.poll(() => ana.isInView(ana.page.getByRole('heading', { name: 'Worlds' }))).toBe(true);
    expect((await titles())[0]).toBe('Tale 30');

    const search = ana.page.getByLabel('Search the worlds');
    await search.fill('dragon');
    await ana.sees('0 worlds with “dragon”');
    await search.fill('52');
    await expect.poll(titles).toEqual(['Tale 52']);
    await ana.press('Play Tale 52');
    await ana.reads('Wet cobbles');

    const get = (query) => fetch(`${server.url}/api/worlds${query}`);
    expect(await (await get('')).json()).toHaveLength(45);
    expect(await (await get('?search=t5&page=1')).json()).toMatchObject({ worlds: { length: 5 }, page: { total: 5 } });
    expect((await get('?page=first')).status).toBe(400);
  });
});
