// A Z-machine story in the browser, on a phone.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lacks } from '../support/programs.ts';
import { blorb, ferry } from '../support/stories.ts';
import { CHROMIUM, PHONE, serve, visitors } from './browser.ts';

describe.skipIf(lacks(CHROMIUM, 'inform6'))('a story in the browser', () => {
  const visit = visitors();

  async function atTheJetty() {
    const server = await serve({ worlds: { 'ferry.z5': ferry() } });
    const ana = await visit(PHONE);
    await ana.arrive(server.url, 'Ana');
    await ana.type('join ferry');
    return { server, ana };
  }

  it('is played by touch and by keys, beside a friend on telnet', async () => {
    const { server, ana } = await atTheJetty();
    const bo = await server.telnet();
    await bo.send('guest Bo', 'Lobby>');
    await bo.send('join ferry', '[Jetty | Score: 0 | Moves: 0] > ');
    await bo.send('take lamp', 'Taken.');
    await ana.reads('Bo take lamp');
    await ana.button('north').tap();
    await bo.until("Ana> north\nFerryman's Hut");
    await ana.sees("Ferryman's Hut", ana.panel('Status line'));
    await ana.press('Carrying', 'storm lamp', 'examine');
    await ana.reads('salted over');

    await ana.type('menu');
    await ana.panel('Keys').waitFor();
    expect(await ana.violations()).toEqual([]);
    expect(await ana.log.evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
    await ana.page.keyboard.press('ArrowDown');
    await bo.until('> Midnight');
    await ana.page.keyboard.press('n');
    await bo.until('> Dusk');
    await ana.button('q').tap();
    await ana.reads('You leave crossing 1 with key 113.');

    await bo.send('/drive ana', 'keyboard');
    await bo.send('count', 'You suggest');
    await ana.press('Bo: count');
    await bo.until('You count 1.');
  });

  it('has a save that is downloaded and brought back, and a whole transcript', async () => {
    const { ana } = await atTheJetty();
    const downloaded = async (...buttons) => {
      const [download] = await Promise.all([ana.page.waitForEvent('download'), ana.press(...buttons)]);
      await ana.page.keyboard.press('Escape');
      return readFileSync(await download.path());
    };
    await ana.type('count');
    const buffer = await downloaded('Saves', 'Download as Quetzal');
    await ana.type('count', 'count');
    await ana.press('Saves');
    await ana.page.getByLabel('Bring a Quetzal file').setInputFiles({ name: 'one.qzl', mimeType: '', buffer });
    await ana.press('Restore one');
    await ana.sees('Score: 1', ana.panel('Status line'));
    expect(`${await downloaded('Menu', 'Transcript', 'Download it all')}`).toMatch(
      /THE NIGHT FERRY.*Ana> count\nYou count 3/s,
    );
  });

  it('is put in the lobby from the admin page', async () => {
    const { server, ana } = await atTheJetty();
    await ana.type('register password1', 'leave');
    await server.admin('grant', 'Ana');
    await ana.page.goto(`${server.url}/admin#worlds`);
    const choose = (name, buffer) =>
      ana.page.getByLabel('Choose a story').setInputFiles({ name, mimeType: '', buffer });
    await choose('big.ulx', Buffer.from('Glul'));
    await ana.sees('big.ulx: This is a Glulx story');
    await choose('night.zblorb', blorb(ferry(8), { about: '<title>By Night</title>' }));
    await ana.sees('By Night is in the lobby as night.');
    await ana.page.goto(server.url);
    await ana.button('Play By Night').waitFor();
    const cover = await fetch(await ana.page.locator('.cover img').evaluate((image) => image.src));
    expect([cover.status, cover.headers.get('content-type')]).toEqual([200, 'image/png']);
  });
});
