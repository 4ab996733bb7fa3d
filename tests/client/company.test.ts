// A world for a party in the browser: its roles, secrets, choices and endings, in play and in the studio.
import { describe, expect, it } from 'vitest';
import { LIGHTHOUSE } from '../support/lighthouse.ts';
import { lacks } from '../support/programs.ts';
import { CHROMIUM, PHONE, serve, visitors } from './browser.ts';

describe.skipIf(lacks(CHROMIUM))('a world for a party', () => {
  const visitor = visitors();

  it('shows a role and a secret, offers choices as buttons, and names the ending', async () => {
    const server = await serve({ worlds: { 'light.json': LIGHTHOUSE } });
    const ana = await visitor();
    await ana.arrive(server.url, 'Ana');
    await ana.sees('By A. Keeper');
    await ana.sees('⚓');
    await ana.type('new light');
    await ana.sees('The keeper', ana.panel('Your role'));
    await ana.sees('Only you can light the lamp.', ana.log.locator('.secret'));

    await ana.type('ask widow about oars');
    await ana.button('Firewood.').waitFor();
    expect(await ana.violations()).toEqual([]);
    await ana.page.setViewportSize(PHONE.viewport);
    await ana.page.locator('.deck').waitFor();
    expect(await ana.isInView(ana.button('To save a ship.'))).toBe(true);
    await ana.press('To save a ship.');
    await ana.reads('Take them.');
    await ana.button('Firewood.').waitFor({ state: 'detached' });

    await ana.type('give up');
    await ana.page.getByRole('heading', { name: 'The wreck' }).waitFor();
    await ana.sees('There is one other ending.');
    expect(await ana.button('Respawn').count()).toBe(0);
  });
});
