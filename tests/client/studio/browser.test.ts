import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { BUNDLED_MAPS } from '../../../server/cli/paths.ts';
import { lacks } from '../../support/programs.ts';
import { callApi } from '../../support/studio.ts';
import { CHROMIUM, GATEHOUSE, PHONE, serve, tabOf, visitors } from '../browser.ts';

const DESKTOP = { viewport: { width: 1366, height: 768 } };
const COMMENTED = `// My gatehouse.\n${JSON.stringify(GATEHOUSE, null, 2).replace('"start"', '/* Here. */ "start"')}`;

describe.skipIf(lacks(CHROMIUM))('the studio', () => {
  const visitor = visitors();

  function authorIn(tab) {
    const { page } = tab;
    page.setDefaultTimeout(120_000);
    const form = page.locator('.part-form');
    const author = {
      ...tab,
      form,
      field: (name) => form.getByRole('textbox', { name, exact: true }),
      pick: (name, label) => form.getByRole('combobox', { name, exact: true }).selectOption({ label }),
      open: (name) =>
        page.getByRole('navigation', { name: 'Contents' }).getByRole('button', { name, exact: true }).press('Enter'),
      /** Types over the field that has taken the focus. */
      async keys(label, text, key = 'Tab') {
        await author.field(label).and(page.locator(':focus')).waitFor();
        await page.keyboard.type(text);
        await page.keyboard.press(key);
      },
      async verdict() {
        await page.locator('.verdict[aria-busy=false]').waitFor({ state: 'attached' });
        return page.locator('.verdict').textContent();
      },
      async play(...lines) {
        for (const line of lines) {
          await page.getByLabel('Command for').fill(line);
          await page.keyboard.press('Enter');
        }
      },
      bring: (name, content) =>
        page.getByLabel('Choose files').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) }),
      async downloaded(name) {
        const [file] = await Promise.all([page.waitForEvent('download'), tab.press(name)]);
        return readFileSync(await file.path());
      },
      async expectSound(name) {
        expect(await tab.violations(), name).toEqual([]);
        expect(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'), name).toBe(true);
      },
    };
    return author;
  }

  /** Ada registers on the way to the studio. */
  async function begin(device = DESKTOP) {
    const server = await serve();
    const ada = authorIn(await visitor(device));
    await ada.page.goto(`${server.url}/studio`);
    await ada.sees('to go on to the studio');
    await ada.page.getByLabel('Name').fill('Ada');
    await ada.page.getByLabel('Password').fill('password1');
    await ada.page.keyboard.press('Enter');
    await ada.sees('Begin a world');
    const token = await ada.page.evaluate(() => JSON.parse(localStorage['rushlight / token']));
    const stored = async (slug) =>
      Object.values((await callApi(server.port, token, `GET drafts/${slug}`)).body.files)[0];
    return { server, ada, stored, token };
  }

  it('builds roles, a secret, choices and a named ending by its forms, and test-plays them', async () => {
    const { ada, stored } = await begin();
    await ada.page.getByLabel('Title').fill('Duet');
    await ada.page.keyboard.press('Enter');
    await ada.verdict();
    await ada.open('Title, goals and endings');
    await ada.form.getByText('Roles and named endings').click();
    await ada.press('Add a role');
    await ada.keys('Role', 'The spy');
    await ada.keys('Briefing, which only its holder reads', 'Trust nobody, {NAME(ME)}.');
    await ada.press('Add a named ending');
    await ada.keys('Ending', 'Away');
    await ada.form.getByText('Author and cover').click();
    await ada.expectSound('world');

    await ada.press('Contents: Add a character');
    await ada.keys('Name', 'courier');
    await ada.press('Add a topic');
    await ada.keys('Topic, with commas between other words for it', 'boat');
    await ada.press('Add something to say next');
    await ada.keys('The player may say', 'Cast off.');
    await ada.form.getByText('Conditions and actions').last().click();
    await ada.pick('Only while: Add a condition…', 'the player’s role is …');
    await ada.pick('Then: Add an action…', 'end the story for everyone with …');
    await ada.expectSound('character');

    await ada.open('Title, goals and endings');
    await ada.field('Its id, as rules name it').first().fill('spy');
    await ada.page.keyboard.press('Enter');
    await expect.poll(() => stored('duet'), { timeout: 60_000 }).toContain("ROLE(ME) = 'spy'");
    await ada.sees('Trust nobody, Player1.', ada.log.locator('.secret'));
    await ada.play('ask courier about boat');
    await ada.press('Cast off.');
    await ada.reads('Ending: Away');
  });

  it('takes a newcomer from a title to a win in company, and brings back a note', async () => {
    const { server, ada } = await begin();
    const { page } = ada;
    await ada.expectSound('home');
    await page.getByLabel('Title').fill('The Mill');
    await page.keyboard.press('Enter');
    expect(await ada.verdict()).toContain('It can be won, in 2 commands');
    await ada.play('north', 'south');

    await page.getByRole('application').press('Shift+ArrowRight');
    await ada.keys('Name', 'Mill');
    await ada.keys('Description', 'Flour <b>hangs</b> in the air.');
    await ada.press('Add text that comes and goes');
    await page.locator('select.add:focus').waitFor();
    await ada.expectSound('room');
    await ada.press('Add a character');
    await ada.keys('Name', 'miller');
    await ada.press('Add a topic');
    await ada.keys('Topic, with commas between other words for it', 'key, tower');
    await ada.keys('Answer', 'Bring my hat.');
    await ada.expectSound('character');

    await page.locator('[data-exit=north] .reach').click({ force: true });
    await ada.press('Lock it with this key');
    await ada.expectSound('exit');
    await ada.open('brass key');
    await ada.pick('Starts in', 'miller');
    expect(await ada.verdict()).toMatch(
      /It cannot be won.*the rule “Takes silver bell”.*The brass key is held by the miller/,
    );
    // What was typed is played again, on the world as it now is.
    await ada.reads('locked');
    await ada.expectSound('problems');
    await ada.open('Mill');
    await ada
      .panel('Verdict')
      .getByRole('button', { name: /The brass key can never be had/ })
      .press('Enter');
    expect(await ada.field('Name').inputValue()).toBe('brass key');

    await ada.press('Contents: Add an item');
    await ada.keys('Name', 'hat');
    await ada.open('miller');
    await ada.press('Add a rule');
    await ada.pick('Do: Add an action…', 'give the player …');
    await ada.pick('Give the player …: item', 'brass key');
    await ada.expectSound('rule');
    // Looking through the other occasions loses nothing.
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowDown', 'ArrowDown'])
      await ada.form.getByRole('combobox', { name: 'When', exact: true }).press(key);
    await ada.open('Title, goals and endings');
    await ada.press('Add a goal');
    await ada.keys('Goal', 'Get the key');
    await ada.pick('It is met when: Add a condition…', 'the player has …');
    await ada.pick('The player has …: item', 'brass key');
    expect(await ada.verdict()).toBe('It can be won, in 7 commands');
    expect(await page.locator('.trail rect').count()).toBe(3);
    await ada.expectSound('world');

    await ada.press('Start the walkthrough', 'Add a player');
    await ada.play('wave');
    await ada.press('Player1');
    await ada.reads('Player2');
    await ada.press('Start over');
    for (let step = 0; step < 7; step++) await page.locator('.walkthrough').press('Enter');
    await ada.reads('the whole valley wakes');

    await ada.press('Publish', 'Publish this world');
    const link = await page.getByLabel('Link to this world').inputValue();
    await ada.expectSound('publish');
    const bo = await visitor(PHONE);
    await bo.arrive(link, 'Bo');
    await bo.reads('Grass grows');
    await bo.type('invite');
    const cy = await server.guest('Cy', `join ${/join=([A-Z0-9]+)/.exec(await bo.log.textContent())[1]}`);
    await bo.type(
      'get hat',
      'east',
      'ask miller about key',
      'note <i>Which</i> hat?',
      'give hat to miller',
      'west',
      'unlock door',
    );
    await bo.reads('Flour <b>hangs</b>');
    for (const line of ['hint', 'north', 'get bell']) await cy.do(line);
    await bo.sees('the whole valley wakes');

    await ada.press('Close');
    await page.getByRole('button', { name: /^From players/ }).press('Enter');
    await ada.sees('<i>Which</i> hat?');
    await ada.sees('1 hint', ada.panel('Map'));
    await ada.expectSound('feedback');
  });

  it('joins rooms by a drag, follows a new name, says what a deletion takes, and keeps the comments', async () => {
    const { ada, stored } = await begin();
    const { page } = ada;
    await ada.bring('gatehouse.json', COMMENTED);
    await ada.button('Add a room to the west').dragTo(page.locator('.room[data-room=well]'));
    await ada.sees('The way west from Yard');
    await ada.open('Loft');
    await ada.field('Name').fill('Winch Room');
    await ada.press('Delete Loft');
    await ada.sees(/These go with it:[\s\S]*“turn winch” · Winch Room[\s\S]*the way up from Yard/);
    await page.keyboard.press('Escape');
    await ada.press('Delete Winch Room', 'Delete');
    await ada.verdict();
    expect(await stored('gatehouse')).not.toMatch(/winch|loft/i);
    await page.keyboard.press('Control+z');
    await ada.verdict();
    const expected = COMMENTED.replaceAll('"loft"', '"winch_room"')
      .replace('"Loft"', '"Winch Room"')
      .replace('"east": "lane"', '"east": "lane",\n        "west": "well"')
      .replace('"Black water."', '"Black water.",\n      "exits": { "east": "yard" }');
    expect(await stored('gatehouse')).toBe(expected);

    await ada.press('Text');
    await page.locator('.cm-content').press('Control+Home');
    await page.keyboard.type('// Mine.\n');
    await ada.press('Forms', 'Undo', 'Undo', 'Redo', 'History');
    await ada
      .button(/^Go back to this: revision/)
      .last()
      .waitFor();
    await ada.sees(/Winch Room/, page.getByRole('dialog'));
    await ada
      .button(/^Preview: revision/)
      .last()
      .press('Enter');
    await ada.sees('"loft"', page.getByRole('dialog'));
    await ada.expectSound('history');
    await ada
      .button(/^Go back to this: revision/)
      .last()
      .press('Enter');
    await ada.sees('as it was on');
    await ada.verdict();
    expect(await stored('gatehouse')).toBe(COMMENTED);
  });

  it('keeps a broken upload, leads to the line, and plays it once that is mended', async () => {
    const { ada } = await begin();
    const { page } = ada;
    const whole = readFileSync(join(BUNDLED_MAPS, 'parcel.map'), 'utf8');
    const broken = whole.replace('"desc":', '"desc"');
    await ada.bring('parcel.map', broken);
    const line = whole.slice(0, whole.indexOf('"desc":')).split('\n').length;
    expect(await ada.verdict()).toContain(`Line ${line}.`);
    await page.locator('.cm-lintRange-error').waitFor();
    await ada.expectSound('text');
    await ada.press('File');
    expect(`${await ada.downloaded('Download it as it is')}`).toBe(broken);
    await ada.press('Close');
    await ada.panel('Verdict').getByRole('button').press('Enter');
    await page.locator('.cm-content:focus').waitFor();
    await page.keyboard.type(':');
    await ada.verdict();
    await ada.play('look');
    await ada.reads('Exits');
    await ada.press('Convert a copy');
    await ada.field('Description').waitFor();
  });

  it('takes a folder, a zip and a drop, and gives back a native world', async () => {
    const { server, ada } = await begin();
    const { page } = ada;
    const home = () => page.getByRole('link', { name: 'Studio' }).press('Enter');
    const bundled = (name) => readFileSync(join(BUNDLED_MAPS, name));
    await page.getByLabel('Choose a folder').setInputFiles(join(BUNDLED_MAPS, 'bees'));
    await ada.log.locator('p').first().waitFor();
    await ada.press('File');
    expect(JSON.parse(await ada.downloaded('Download it as a native world'))).toHaveProperty('rushlight');
    await ada.press('Close');

    await home();
    await ada.bring(
      'mine.zip',
      zipSync({
        'larder.scm': bundled('larder.scm'),
        'cover.png': readFileSync(join(BUNDLED_MAPS, '../client/icon.png')),
      }),
    );
    await ada.sees('Left out, as no part of a world: cover.png');
    await ada.log.locator('p').first().waitFor();

    await home();
    await ada.sees('Your drafts');
    await page.evaluate(
      (text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], 'ferns.json'));
        dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
      },
      `${bundled('ferns.json')}`,
    );
    await ada.log.locator('p').first().waitFor();

    await page.goto(`${server.url}/studio#/nothing`);
    await page
      .getByRole('alert')
      .getByText(/no draft/i)
      .waitFor();
  });

  it('loses nothing to a dropped line, a closed tab or a clash, on a phone', async () => {
    const { server, ada, stored, token } = await begin({ ...PHONE, colorScheme: 'dark' });
    const { page } = ada;
    const context = page.context();
    await ada.bring('gatehouse.json', COMMENTED);
    await ada.verdict();
    await ada.expectSound('map');
    await ada.button('Add a room to the west').dblclick();
    await ada.keys('Name', 'Moat');
    await ada.verdict();
    expect(
      Object.keys(JSON.parse((await stored('gatehouse')).replace(/\/[/*].*?(\*\/|\n)/g, '')).rooms).slice(5),
    ).toEqual(['moat']);

    await page.route('**/api/**', (route) => route.abort());
    await ada.field('Description').fill('Typed in a tunnel.');
    await ada.sees('Your edits are kept in this browser');
    await ada.expectSound('offline');
    const address = page.url();
    const elsewhere = authorIn(tabOf(await context.newPage()));
    // Another device knows nothing of those edits, and changes the same room.
    const { files, revision } = (await callApi(server.port, token, 'GET drafts/gatehouse')).body;
    const changed = files['gatehouse.json'].replace('"name": "Moat"', '"name": "Moat", "text": "Typed at home."');
    await callApi(server.port, token, 'PUT drafts/gatehouse', { files: { 'gatehouse.json': changed }, base: revision });
    expect(await stored('gatehouse')).toContain('Typed at home.');
    await page.close();
    await elsewhere.page.goto(address);
    for (const side of ['Typed at home.', 'Typed in a tunnel.'])
      await elsewhere.sees(side, elsewhere.page.getByRole('dialog'));
    await elsewhere.expectSound('conflict');
    await elsewhere.press('Go on with this one');
    await elsewhere.sees('is now a draft of its own');
    await elsewhere.verdict();
    expect(await stored('gatehouse')).toContain('Typed in a tunnel.');
    expect(await stored('the-gatehouse-the-other-version')).toContain('Typed at home.');
    await elsewhere.press('Test');
    await elsewhere.play('west');
    await elsewhere.reads('Typed in a tunnel.');
    await elsewhere.expectSound('test play');
  });

  it('keeps a click that follows typing, the open form over a reload, and two offline edits of a large draft', async () => {
    const { ada, stored } = await begin();
    const { page } = ada;
    const notes = `${'// A long note.'.padEnd(99)}\n`.repeat(19_000);
    await ada.bring('gatehouse.json', COMMENTED + notes);
    await ada.open('Loft');
    await ada.field('Name').fill('The Room Where The Great Winch Stands, Creaking');
    await ada.button('Add a character').click();
    await ada.keys('Name', 'keeper');
    await ada.verdict();
    await page.reload();
    expect(await ada.field('Name').inputValue()).toBe('keeper');

    await page.route('**/api/**', (route) => route.abort());
    for (const text of ['The first edit.', 'The second edit.']) {
      await ada.field('Description').fill(text);
      await ada.sees('Your edits are kept in this browser');
    }
    await ada.sees('Test play is behind');
    const kept = `new Promise((resolve) => (indexedDB.open('rushlight').onsuccess = ({ target }) =>
      (target.result.transaction('unsaved edits').objectStore('unsaved edits').getAll().onsuccess = (found) =>
        resolve(JSON.stringify(found.target.result).includes('The second edit.')))))`;
    await expect.poll(() => page.evaluate(kept), { timeout: 20_000 }).toBe(true);
    const later = authorIn(tabOf(await page.context().newPage()));
    const address = page.url();
    await page.close();
    await later.page.goto(address);
    await expect.poll(() => stored('gatehouse'), { timeout: 60_000 }).toContain('The second edit.');
  });

  it('removes a file from a draft', async () => {
    const { server, ada, token } = await begin();
    await ada.bring('two.zip', zipSync({ 'gatehouse.json': Buffer.from(COMMENTED), 'notes.txt': Buffer.from('Hm.') }));
    await ada.verdict();
    await ada.press('Text');
    await ada.press('notes.txt', 'Remove this file');
    await ada.verdict();
    const { files } = (await callApi(server.port, token, 'GET drafts/two')).body;
    expect(Object.keys(files)).toEqual(['gatehouse.json']);
  });

  it('is found from the lobby, tells a guest what to do, and is not downloaded by a player', async () => {
    const server = await serve();
    const bo = await visitor();
    const fetched = [];
    bo.page.on('response', (response) => fetched.push(response.url()));
    await bo.arrive(server.url, 'Bo');
    await bo.page.getByRole('link', { name: 'the studio' }).waitFor();
    const scripts = () => fetched.filter((url) => /page-.*\.js$/.test(url));
    expect(scripts()).toEqual([]);
    await bo.page.getByRole('link', { name: 'the studio' }).press('Enter');
    await bo.page
      .getByRole('alert')
      .getByText(/register/i)
      .waitFor();
    expect(scripts()).toHaveLength(1);
  });
});
