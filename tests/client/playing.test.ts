import { spawn } from 'node:child_process';
import { describe, expect, it, onTestFinished } from 'vitest';
import { textClient } from '../support/clients.ts';
import { lacks } from '../support/programs.ts';
import { CHROMIUM, GATEHOUSE, LAN_NAME, PHONE, serve, visitors } from './browser.ts';

const LODGE = {
  rushlight: 2,
  start: 'lodge',
  rooms: {
    lodge: { exits: { down: 'cellar', east: 'garden', north: { to: 'garden', if: "GET(GAME, 'day')" } } },
    cellar: { dark: true, exits: { up: 'lodge' } },
    garden: { exits: { west: 'lodge' } },
  },
  things: {
    porter: {
      kind: 'character',
      in: 'lodge',
      topics: [{ about: ['cellar'], text: 'Mind the step.', do: "SET(GAME, 'told', TRUE)" }],
    },
  },
  goals: [{ text: 'Learn the way down', done: "GET(GAME, 'told')" }],
  rules: [{ on: 'dismiss porter', do: 'PUT(porter, garden)' }],
};

describe.skipIf(lacks(CHROMIUM, 'telnet'))('playing in a browser', () => {
  const visitor = visitors();

  async function inGame({ world = GATEHOUSE, device = {}, limits = {} } = {}) {
    const server = await serve({ worlds: { 'gatehouse.json': world }, limits });
    const ana = await visitor(device);
    await ana.arrive(server.url, 'Ana');
    await ana.page.getByRole('button', { name: /^Play / }).click();
    await ana.panel('Exits').waitFor();
    return { server, ana };
  }

  async function inviteLink(tab) {
    await tab.button('Invite').click();
    const link = await tab.page.getByLabel('Link to this game').inputValue();
    await tab.button('Close').click();
    return link;
  }

  it('lets two browsers and a telnet client solve a puzzle together', async () => {
    const { server, ana } = await inGame();
    const link = await inviteLink(ana);
    const bo = await visitor(PHONE);
    await bo.arrive(link, 'Bo');
    const program = spawn('telnet', ['127.0.0.1', `${server.telnetPort}`]);
    onTestFinished(() => void program.kill());
    const cy = textClient(program.stdout, program.stdin, '\n');
    await cy.until('Name: ');
    await cy.send('guest Cy', 'Worlds');
    await cy.send(`join ${new URL(link).searchParams.get('join')}`, 'Wet cobbles');

    await bo.press('Here', 'iron handle', 'get', 'Carrying');
    await bo.sees('iron handle', bo.panel('Carrying'));
    await bo.press('iron handle', 'give to Cy');
    await cy.until('handle');
    await cy.send('up', 'A winch creaks');
    await ana.button('north, locked').waitFor();
    await cy.send('turn winch', 'The gate rises');
    await cy.send('shout Run for it', 'Run for it');
    await ana.sees('Run for it', ana.page.locator('.chat'));
    await ana.button('north').click();
    await ana.press('crown', 'get');

    await ana.sees('The story is won.');
    await bo.sees('The story is won.');
    expect(await cy.until(/won/)).toContain('Ana');
  });

  it('draws locks, one-way passages and companions, and walks to a room that is clicked', async () => {
    const { server, ana } = await inGame();
    await server.guest('Bo', 'join gatehouse', 'up');
    await ana.type('up', 'jump');
    const map = ana.panel('Map');
    await ana.sees('Bo', map.locator('.room', { hasText: 'Loft' }));
    expect(await map.locator('.lock').count()).toBe(1);
    expect(await map.locator('[marker-end]').count()).toBe(1);

    await map.locator('.room', { hasText: 'Loft' }).click();
    await ana.sees('Loft', map.locator('.here > text'));
    expect((await ana.log.locator('.typed').allTextContents()).slice(-2)).toEqual(['go west', 'go up']);

    await map.getByText('The map in words').click();
    await ana.sees('You are here. Present: Bo. Exits: down to Yard; jump to Lane (one way).');
    await ana.button('Walk to Yard').press('Enter');
    await ana.sees('Yard', map.locator('.here > text'));
  });

  it('has history and completion, and lets Tab leave only an empty field', async () => {
    const { ana } = await inGame();
    const press = async (key) => {
      await ana.command.press(key);
      return ana.command.inputValue();
    };
    await ana.type('look', 'score');
    await ana.command.fill('get ir');
    expect([await press('ArrowUp'), await press('ArrowUp'), await press('ArrowUp')]).toEqual(['score', 'look', 'look']);
    expect([await press('ArrowDown'), await press('ArrowDown')]).toEqual(['score', 'get ir']);
    expect(await press('Tab')).toBe('get iron handle');
    expect(await ana.command.getAttribute('autocorrect')).toBe('off');
    await ana.command.fill('attack moth');
    await ana.page.keyboard.press('Tab');
    await ana.page.keyboard.press('Space');
    expect(await ana.command.inputValue()).toBe('attack moth ');
    await ana.button('iron handle').click();
    expect(await ana.command.inputValue()).toBe('attack moth iron handle');
    await ana.command.fill('');
    await press('Tab');
    expect(await ana.page.locator(':focus').textContent()).toBe('Send');
  });

  it('does not jump while the player reads back', async () => {
    const { server, ana } = await inGame();
    await ana.type('help', 'help', 'help', 'look');
    const bo = await server.guest('Bo', 'join gatehouse');
    // News that comes as the scrolling begins would end it.
    await ana.reads('Bo arrives');
    await ana.log.press('Home');
    await expect.poll(() => ana.log.evaluate((log) => log.scrollTop)).toBe(0);
    await bo.do('say Are you there?');
    await ana.button('Bo says something · More below ↓').waitFor();
    expect(await ana.log.evaluate((log) => log.scrollTop)).toBe(0);
    await ana.press('Bo says something · More below ↓');
    expect(await ana.log.evaluate((log) => [log.scrollTop > 0, log === document.activeElement])).toEqual([true, true]);
  });

  it('gives hints, and runs the last at one tap', async () => {
    const winnable = { ...GATEHOUSE, rules: [{ on: 'enter', at: 'loft', do: "END('won')" }] };
    const { ana } = await inGame({ world: winnable });
    for (let asking = 1; asking <= 3; asking++) {
      await ana.press('Hint');
      await ana.page.locator('.waiting').waitFor({ state: 'detached' });
    }
    await ana.page.getByRole('button', { name: /^Try “.*up”$/ }).click();
    await ana.sees('The story is won.');
    expect(await ana.page.locator('.suggestion').count()).toBe(0);
  });

  it('has a button for the advice when a player is stuck', async () => {
    const pit = {
      rushlight: 1,
      start: 'yard',
      rooms: { yard: { exits: { down: 'pit', north: 'home' } }, pit: {}, home: {} },
      rules: [{ on: 'enter', at: 'home', do: "END('won')" }],
    };
    const { server, ana } = await inGame({ world: pit });
    await server.guest('Bo', 'join gatehouse');
    await ana.type('down');
    await server.passUntil(ana.button('Try “unstuck”').waitFor());
    await ana.press('Try “unstuck”');
    await ana.button('north').waitFor();
    expect(await ana.page.locator('.suggestion').count()).toBe(0);
  });

  it('opens the map on a phone, and sends typing to the command field after a tap', async () => {
    const { ana } = await inGame({ device: PHONE });
    await ana.press('Noted', 'east');
    await ana.button('Map').tap();
    await ana.panel('Map').locator('.room', { hasText: 'Yard' }).tap();
    await ana.reads('You go west.');
    await ana.page.keyboard.type('look');
    expect(await ana.command.inputValue()).toBe('look');
  });

  it('saves, shows an ending, and restores', async () => {
    const { ana } = await inGame();
    await ana.type('get handle');
    await ana.button('Saves').click();
    await ana.page.getByLabel('Call this moment').fill('before the well');
    await ana.press('Save');
    await ana.sees('Saved as');
    await ana.page.getByLabel('Call this moment').fill('Before  the Well');
    await ana.press('Save');
    await ana.sees('You have a save called “before the well” already');
    await ana.press('Cancel');
    await ana.button('Delete before the well').dblclick();
    await ana.sees('Delete “before the well”?');
    await ana.page.keyboard.press('Escape');
    await ana.page.getByText('Delete “before the well”?').waitFor({ state: 'detached' });
    expect(await ana.page.getByRole('dialog').count()).toBe(1);
    await ana.page.keyboard.press('Escape');
    await ana.type('east', 'down');
    await ana.press('Undo');
    await ana.sees('iron handle', ana.panel('Carrying'));
    await ana.type('down');
    await ana.button('Restore a save').click();
    await ana.button('Restore before the well').click();
    await ana.reads('Restored');
    expect(await ana.panel('Carrying').textContent()).toContain('iron handle');
  });

  it('takes a double tap for one act, keeps Back on the page, and shows a long reply from its start', async () => {
    const { server, ana } = await inGame({ device: PHONE });
    await ana.sees(/way back is \w{5} \w{5} \w{4}/);
    await ana.press('Noted');
    await ana.button('up').dblclick();
    await ana.type('help');
    expect(await ana.log.locator('.typed').allTextContents()).toEqual(['go up', 'help']);
    expect(await ana.isInView(ana.log.locator('.typed').last())).toBe(true);

    await ana.press('Menu');
    await ana.page.goBack();
    await ana.page.locator('dialog').waitFor({ state: 'detached' });
    await expect.poll(() => ana.page.evaluate('history.state')).toBe('spare');
    await ana.page.goBack();
    await ana.button('Start a private game').dblclick();
    await ana.type('games');
    expect((await ana.log.textContent()).match(/\(private\)/g)).toHaveLength(1);
    expect(ana.page.url()).toBe(`${server.url}/`);
  });

  it('lets an owner remove a player, who is told, while the others carry on', async () => {
    const server = await serve();
    const [ana, bo] = [await visitor(), await visitor()];
    await ana.arrive(`${server.url}/?new=gatehouse`, 'Ana');
    await ana.reads('Wet cobbles');
    await bo.arrive(await inviteLink(ana), 'Bo');
    await bo.reads('Wet cobbles');
    await ana.press('Game', 'Remove Bo', 'Put Bo out');
    await bo.sees('Ana has put you out', bo.page.getByRole('alert'));
    await ana.press('Close');
    await ana.reads('Wet cobbles');

    await ana.press('Lobby');
    await ana.sees('Yard, by yourself');
    await ana.press('Give up The Gatehouse', 'Give it up');
    await ana.page.getByText('Your games').waitFor({ state: 'detached' });
    expect(await ana.page.locator('.card').count()).toBe(1);
  });

  it('has controls for an account, whose refusals are in view on a phone', async () => {
    const server = await serve();
    const ana = await visitor(PHONE);
    const fill = (label, text) => ana.page.getByLabel(label).fill(text);
    await ana.page.goto(server.url);
    await ana.press('Register');
    await fill('Name', 'Ana');
    await fill('Password', 'short');
    await ana.page.keyboard.press('Enter');
    expect(await ana.isInView(ana.page.getByText('needs at least 8'))).toBe(true);
    await fill('Password', 'first secret');
    await ana.page.keyboard.press('Enter');

    await ana.press('Menu', 'Account');
    await ana.page.getByText('Change your password').click();
    await fill('Current password', 'not the secret');
    await fill('New password', 'second secret');
    await ana.press('Change password');
    expect(await ana.isInView(ana.page.getByText('That is not the password'))).toBe(true);
    await fill('Current password', 'first secret');
    await ana.press('Change password');
    expect(await ana.isInView(ana.page.getByText('Your password is changed.'))).toBe(true);
    await ana.page.getByText('Delete your account').click();
    await fill('Your password', 'second secret');
    await ana.press('Delete for good');
    await ana.sees('The account Ana is deleted.');

    await ana.arrive(server.url, 'Bo');
    await ana.press('Menu', 'Account');
    const returnCode = await ana.page.locator('dialog code').textContent();
    await ana.press('Close');
    await ana.type('delete account', returnCode);
    await ana.sees('The account Bo is deleted.');
    expect(await ana.page.content()).not.toContain(returnCode);
  });

  it.each([
    ['a desktop', {}],
    ['a phone', PHONE],
  ])('shows topics, goals, a barred exit, who comes and goes, and darkness on %s', async (_name, device) => {
    const { ana } = await inGame({ world: LODGE, device });
    const isPhone = device === PHONE;
    const open = (...parts) => ana.press(...(isPhone ? parts : []));
    await open('Here');
    await ana.press('porter', 'ask about cellar');
    await ana.reads('Mind the step.');
    await open('Here');
    await ana.press('porter');
    await ana.page.locator('.chip:not(.action)', { hasText: 'cellar' }).waitFor();
    expect(await ana.violations()).toEqual([]);
    await ana.press('Close');
    await open('Goals');
    await ana.panel('Goals').getByText('1 done').click();
    await ana.sees('Learn the way down', ana.panel('Goals'));
    expect(await ana.panel('Exits').ariaSnapshot()).toContain('barred');

    await open('Here');
    await ana.type('dismiss porter');
    await ana.button('porter').waitFor({ state: 'detached' });
    await ana.press('down');
    await open('Here');
    await ana.sees('too dark to see', ana.panel('Here'));
    expect(await ana.page.evaluate('getComputedStyle(document.body).colorScheme')).toBe('dark');
    expect(await ana.violations()).toEqual([]);
  });

  it('keeps markup from worlds and players as text', async () => {
    const markup = '<img src=x onerror=alert(1)><b>bold</b>';
    const world = {
      rushlight: 1,
      title: markup,
      start: 'a',
      rooms: { a: { name: markup, text: markup, exits: { [markup]: 'a' } } },
      things: { thing: { name: markup, in: 'a' } },
    };
    const { server, ana } = await inGame({ world });
    await server.guest('Bo', 'join gatehouse', `say ${markup}`);
    await ana.reads(`Bo says, "${markup}"`);
    expect(await ana.log.getByRole('heading').textContent()).toBe(markup);
    expect(await ana.page.locator('img[src=x], b:text("bold")').count()).toBe(0);
  });

  it('works over plain HTTP under a host name, and copies the invitation without the clipboard API', async () => {
    const server = await serve();
    const origin = `http://${LAN_NAME}:${server.port}`;
    const ana = await visitor();
    const origins = new Set();
    ana.page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await ana.arrive(origin, 'Ana');
    await ana.button('Start a private game').click();
    await ana.button('Invite').click();
    await ana.button('Copy link').click();
    await ana.sees('Copied.');
    await ana.button('Close').click();
    await ana.command.press('ControlOrMeta+v');
    expect(await ana.page.evaluate('navigator.clipboard')).toBeUndefined();
    expect(await ana.command.inputValue()).toMatch(new RegExp(`^${origin}/\\?join=\\w+$`));
    expect([...origins]).toEqual([origin]);
  });

  it('says so when an invitation is dead or damaged, or its game is full, and offers the lobby', async () => {
    const { server, ana } = await inGame({ limits: { maxAwake: 1 } });
    const bo = await visitor();
    await bo.arrive(await inviteLink(ana), 'Bo');
    await bo.sees(/full|limit/, bo.page.getByRole('alert'));
    await bo.button('Play The Gatehouse').waitFor();

    await ana.page.goto(`${server.url}/?join=x.%20drop%20all`);
    await ana.sees('That invitation is damaged');
    await ana.page.goto(`${server.url}/?join=K7Q2MX9P`);
    await ana.sees('K7Q2MX9P', ana.page.getByRole('alert'));
    await ana.button('Go to the lobby').click();
    await ana.button('Continue The Gatehouse').waitFor();
    expect(ana.page.url()).toBe(`${server.url}/`);
  });

  it('keeps the newest line and the command field in view on a phone with its keyboard up', async () => {
    const { ana } = await inGame({ device: PHONE });
    await ana.type('help', 'ring bell');
    await ana.page.setViewportSize({ width: 360, height: 300 });
    const bottomOf = (locator) => locator.boundingBox().then(({ y, height }) => y + height);
    await expect
      .poll(async () => (await bottomOf(ana.log)) - (await bottomOf(ana.log.getByText('Dong.'))))
      .toBeGreaterThan(0);
    await expect.poll(() => bottomOf(ana.command)).toBeLessThanOrEqual(300);
    expect(await ana.page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  it.each([
    ['light', {}],
    ['dark', PHONE],
  ])('gives axe-core nothing to report in the %s theme', async (colorScheme, device) => {
    const server = await serve();
    const ana = await visitor({ ...device, colorScheme });
    await ana.page.goto(server.url);
    await ana.button('Register').click();
    expect(await ana.violations()).toEqual([]);
    await ana.arrive(server.url, 'Ana');
    expect(await ana.violations()).toEqual([]);
    await ana.type('join gatehouse', 'get handle', 'say hello', 'save', 'map', 'east', 'down');
    expect(await ana.violations()).toEqual([]);
    for (const dialog of ['Invite', 'Saves', 'Game', 'Transcript', 'Display', 'Account']) {
      await ana.press(...(device === PHONE ? ['Menu'] : []));
      await ana.page.getByRole('navigation').getByRole('button', { name: dialog }).press('Enter');
      expect(await ana.violations()).toEqual([]);
      await ana.press('Close');
      await ana.page.locator('dialog').waitFor({ state: 'detached' });
    }
  });
});
