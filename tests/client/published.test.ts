import { describe, expect, it } from 'vitest';
import { lacks } from '../support/programs.ts';
import { callApi, filesOf } from '../support/studio.ts';
import { CHROMIUM, GATEHOUSE, PHONE, serve, visitors } from './browser.ts';

describe.skipIf(lacks(CHROMIUM))('a published world', { timeout: 180_000 }, () => {
  const visitor = visitors();

  it('opens from its link on a phone, takes notes, and is listed and removed from the admin page', async () => {
    const server = await serve();
    const ana = await server.guest('Ana', 'register password1');
    const call = async (route, body) => (await callApi(server.port, ana.token, route, body)).body;
    await call('PUT drafts/हवेली', { files: filesOf({ ...GATEHOUSE, title: 'The <i>Keep</i>' }) });
    const { link } = await call('POST drafts/हवेली/publish');

    const bo = await visitor(PHONE);
    await bo.arrive(link, 'Bo');
    await bo.reads('Wet cobbles.');
    await bo.press('Menu', 'Note to author');
    await bo.page.getByLabel('Your note').fill('Too wet.');
    await bo.button('Send the note').dblclick();
    await bo.sees('Your note is with the author');
    await expect.poll(() => bo.page.getByLabel('Your note').inputValue()).toBe('');
    expect(await bo.violations()).toEqual([]);
    expect((await call('GET drafts/हवेली/feedback')).notes).toMatchObject([
      { player: 'Bo', room: 'yard', text: 'Too wet.' },
    ]);

    await bo.press('Close');
    await bo.type('register password1');
    await server.admin('grant', 'Bo');
    await bo.page.goto(`${server.url}/admin#worlds`);
    await bo.press('List: The <i>Keep</i>');
    await bo.button('Unlist: The <i>Keep</i>').waitFor();
    expect(server.host.worlds().map(({ id }) => id)).toEqual(['gatehouse', 'ana/हवेली']);
    expect(await bo.violations()).toEqual([]);
    await bo.press('Remove The <i>Keep</i>', 'Withdraw it');
    await bo.sees('is withdrawn');
    await bo.page.goto(link);
    await bo.sees('There is no world called');
  });
});
