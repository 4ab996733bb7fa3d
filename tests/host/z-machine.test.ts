// A party at a Z-machine story.
import { describe, expect, test, vi } from 'vitest';
import { PATIENCE_MS } from '../support/clients.ts';
import { startHost } from '../support/host.ts';
import { lacks } from '../support/programs.ts';
import { blorb, ferry } from '../support/stories.ts';

async function party(version = 5, options = {}) {
  const server = startHost({ worlds: { 'ferry.z5': ferry(version) }, ...options });
  const ana = await server.guest('Ana', 'new ferry');
  const bo = await server.guest('Bo', `join ${ana.state.game}`);
  await ana.drain();
  return { server, ana, bo, code: ana.state.game };
}

async function resumed(server, { token }, brief = false) {
  const client = await server.connect();
  return Object.assign(client, { greeting: await client.request({ type: 'resume', token, brief }) });
}

const upload = (name, content) => ({ files: [{ name, content }] });
const names = (things) => things.map(({ name }) => name);

describe.skipIf(lacks('inform6'))('a story', () => {
  test.each([3, 5, 8])('of version %i has a status line, an inventory and a map that draws itself', async (version) => {
    const { server, ana, code } = await party(version);
    const { state, prompt } = await ana.do('north', 's', 'take lamp', 'down', 'owe');
    expect(state).toMatchObject({
      status: 'playing',
      score: -5,
      room: { name: 'Ferry' },
      inventory: [{ name: 'storm lamp' }],
    });
    expect(state.statusLine).toMatch(/^ Ferry +Score: -5 +Moves: 5$/);
    expect(prompt).toBe('[Ferry | Score: -5 | Moves: 5] > ');
    expect((await ana.do('map')).text).toContain("Ferryman's");

    const cy = await server.connect({ wantsMap: true });
    const { rooms } = (await cy.do('guest Cy', `join ${code}`)).state.map;
    expect(rooms.map(({ name, exits }) => [name, ...names(exits)])).toEqual([
      ['Jetty', 'north', 'down'],
      ["Ferryman's Hut", 'south'],
      ['Ferry'],
    ]);
    expect(rooms[1].y).toBe(rooms[0].y - 1);
  });

  test('shows everyone who typed what, and recounts it to one who joins or returns', async () => {
    const { server, ana, bo, code } = await party();
    expect((await ana.do('count')).text).toBe('You count 1.\n');
    expect(await bo.hear('Ana> count\nYou count 1.\n')).toMatchObject({
      state: { score: 1 },
      prompt: expect.stringContaining('Score: 1'),
    });
    await bo.do('leave');
    await ana.do(...Array(20).fill('count'));
    const { text } = await bo.do(`join ${code}`);
    expect(text).toContain('Ana> count\nYou count 21.');
    expect(text).not.toContain('You count 2.');
    expect((await bo.do('transcript')).text).toMatch(/^THE NIGHT FERRY.*You count 1\..*You count 21\.\n$/s);

    const download = (who) => server.request(who, 'GET games/:code/transcript', { code });
    expect((await download(bo)).body).toBe((await bo.do('transcript')).text);
    expect((await download(await server.guest('Cy'))).status).toBe(404);
  });

  test('has a long transcript in pages, and keeps the last of one that passes its limit', async () => {
    const { server, ana, code } = await party();
    for (let turn = 0; turn < 70; turn++)
      server.store.storyHistory.transcribe(1, { account: 1, typed: `t${turn}`, passage: 'x'.repeat(60_000) }, Infinity);
    await ana.do('count');
    const { text } = await ana.do('transcript');
    expect([text.length < 200_000, text.slice(-100)]).toEqual([
      true,
      expect.stringMatching(/You count 1.*page 41 of 41/s),
    ]);
    const { body } = await server.request(ana, 'GET games/:code/transcript', { code });
    expect(body.match(/t\d+/g)).toEqual(Array.from({ length: 66 }, (_, index) => `t${index + 4}`));
  });

  test('cannot pass for the server in its status line', async () => {
    const { ana } = await party();
    expect((await ana.do('usurp')).prompt).toMatch(/^\(Server\) /);
  });

  test("is given each line whole, but for the server's own", async () => {
    const { ana, bo } = await party();
    expect((await ana.do('count . count')).state.score).toBe(1);
    expect((await ana.do('x lamp')).text).toBe('Its glass is salted over.\n');
    expect((await ana.do('shout')).text).toContain('far bank');
    expect((await ana.do('who')).text).toContain('In this game: Ana and Bo');
    await ana.do('/shout Ahoy', "'Hello", 'register swordfish99');
    expect(await bo.drain()).toMatch(/Ana shouts, "Ahoy"\nAna says, "Hello"\n$/);
    expect((await bo.do('transcript')).text).not.toMatch(/swordfish|Ahoy|Hello/);
    expect((await ana.do('help')).text).toMatch(/one hero.*drive.*Server commands/s);
  });

  test.each(['hint', 'unstuck', 'respawn', 'follow Bo', 'where', 'journal', 'options'])(
    'says that it has no %s',
    async (line) => {
      const { ana } = await party();
      expect(await ana.send(line)).toMatchObject({ ok: false, text: expect.stringMatching(/story/) });
    },
  );

  test('has styles, quotation boxes, and menus that take keys', async () => {
    const { server, code } = await party();
    const cy = await server.connect({ wantsBlocks: true });
    await cy.do('guest Cy', `join ${code}`);
    expect((await cy.do('whisper')).blocks[0].runs.slice(0, 2)).toEqual([
      { text: 'Hush. ', bold: true },
      { text: 'Softly', italic: true },
    ]);
    expect((await cy.do('motto')).blocks).toContainEqual(
      expect.objectContaining({ form: 'quotation', body: "No oar is so heavy\nas the other man's oar." }),
    );
    const menu = await cy.do('menu');
    expect(menu).toMatchObject({
      text: expect.stringContaining('> Dusk crossing'),
      state: { story: { awaited: 'key' }, room: { name: 'Jetty' } },
    });
    expect((await cy.do('next one')).text).toContain('> Midnight crossing');
    expect((await cy.do('down')).text).toContain('> Dusk crossing');
    expect((await cy.do('who')).text).toContain('In this game');
    expect((await cy.do('')).text).toBe('You leave crossing 1 with key 32.\n');
    expect((await cy.do('menu', 'escape')).text).toContain('key 27');
  });

  test('takes lines that are typed at once in order, each once', async () => {
    const { ana, bo } = await party();
    const replies = await Promise.all(
      [ana, bo, ana, bo, ana, bo].map((client, at) => client.send(at === 2 ? 'plunge' : 'count')),
    );
    expect(replies.map(({ ok }) => ok)).toEqual([true, true, false, true, true, true]);
    expect(replies.flatMap(({ text }) => /You count (\d)/.exec(text)?.[1] ?? []).sort()).toEqual([
      '1',
      '2',
      '3',
      '4',
      '5',
    ]);
  });

  test('can have a driver, who accepts suggestions and lets go on falling asleep', async () => {
    const { ana, bo } = await party();
    await bo.do('/drive ana');
    expect(await bo.do('count')).toMatchObject({
      text: 'You suggest "count"\n',
      state: { score: 0, story: { driver: 'Ana' } },
    });
    await ana.hear('Bo suggests "count"');
    await ana.drain();
    expect(ana.state.story.suggestions).toEqual([{ name: 'Bo', line: 'count' }]);
    expect((await bo.send('/accept')).ok).toBe(false);
    expect((await ana.do('/accept')).state.score).toBe(1);
    expect((await ana.send('/accept')).ok).toBe(false);
    expect((await bo.do('undo')).state.score).toBe(1);
    await ana.do('leave');
    await bo.hear('Ana has let go');
    expect((await bo.do('count')).state.score).toBe(2);
    expect((await bo.do('/drive me', '/drive all')).state.story.driver).toBeUndefined();
  });

  test('is undone for everyone, 100 deep, after its end and after a crash', async () => {
    const { server, ana, bo } = await party();
    const { state } = await ana.do(...Array(105).fill('count'), 'drown');
    expect(state).toMatchObject({ status: 'ended', canUndo: true });
    expect((await ana.send('look')).ok).toBe(false);
    await bo.do('undo');
    await ana.hear(/Bo> undo.*"drown", is undone/s);
    await server.restart();
    const back = await resumed(server, ana);
    expect((await back.do(...Array(99).fill('undo'))).state).toMatchObject({ status: 'playing', score: 6 });
    expect(await back.send('undo')).toMatchObject({ ok: false, text: 'There is no turn to take back.\n' });
  });

  test.each([
    ['spin', 'limit of 10,000,000 steps'],
    ['babble', 'limit of 65,536 characters'],
    ['plunge', 'limit of its stack'],
    ['shatter', 'crashed'],
  ])('has the turn undone when it is told to %s', async (line, reason) => {
    const { server, ana, bo } = await party();
    const cy = await server.guest('Cy', 'new ferry');
    await ana.do('count');
    const [failed, elsewhere] = await Promise.all([ana.send(line), cy.do('count')]);
    expect(failed).toMatchObject({ ok: false, text: expect.stringContaining(reason), state: { score: 1 } });
    expect(elsewhere.state.score).toBe(1);
    expect((await bo.do('count')).text).toBe('You count 2.\n');
    expect(server.logged).toEqual([]);
  });

  test('keeps nothing of a line until its turn is made, even that it woke a sleeper', async () => {
    const { server, ana } = await party(5, { limits: { idleSeconds: 60 } });
    await server.pass(61_000);
    await ana.hear('dozed off');
    const lost = ana.send('ponder').catch(() => 'lost');
    await vi.waitUntil(() => !server.jobs.isIdle('longTurns'), { interval: 1, timeout: PATIENCE_MS });
    await server.restart();
    expect(await lost).toBe('lost');
    const back = await resumed(server, ana);
    expect((await back.send('ponder', ana.seq)).text).toBe('You ponder at length.\n');
  });

  test('runs a turn once, though its commit fails or it is sent again', async () => {
    const { server, ana } = await party();
    await ana.do('count');
    const { sql } = server.store;
    sql.commit = () => {
      if (!server.store.storyHistory.latest(1, 0, 1)[0].passage.includes('2'))
        return Object.getPrototypeOf(sql).commit.call(sql);
      delete sql.commit;
      throw Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });
    };
    expect(await ana.send('count')).toMatchObject({ ok: false, retry: true, state: { score: 1 } });
    const { seq } = await ana.do('count');
    await server.restart();
    const back = await resumed(server, ana, true);
    expect(back.greeting.text).toBe('You count 2.\n');
    expect(await back.send('count', seq)).toMatchObject({ ok: true, repeat: true, state: { score: 2 } });
  });

  test('is saved, restored, restarted and recovered as a world is, and costs no memory once all have left', async () => {
    const { server, ana, bo, code } = await party();
    await ana.do('count', 'save one', 'count');
    expect(await ana.do('restart')).toMatchObject({
      text: expect.stringContaining('THE NIGHT FERRY'),
      state: { score: 0 },
    });
    expect((await bo.hear('THE NIGHT FERRY')).text).not.toContain('You count');
    expect((await ana.do('undo')).state).toMatchObject({ game: code, score: 2 });
    const copy = await ana.do('restore one');
    expect([copy.state.score, copy.state.game === code, bo.state.score]).toEqual([1, false, 2]);
    expect((await ana.do('count')).text).toBe('You count 2.\n');
    await Promise.all([ana.do('leave'), bo.do('leave')]);
    expect(server.host.figures().games).toBe(0);
  });

  test("has Quetzal saves that go out and come in, and refuses another story's", async () => {
    const { server, ana, bo, code } = await party(5, { worlds: { 'ferry.z5': ferry(), 'old.z3': ferry(3) } });
    await ana.do('count', 'north', 'save hut', 'count');
    const { body: file } = await server.request(ana, 'GET saves/:name/quetzal', { name: 'hut' });
    const bring = (who, content, game = code) =>
      server.request(who, 'POST games/:code/quetzal', { code: game, ...upload('../from frotz.qzl', content) });
    expect((await bring(bo, file)).body).toEqual({ name: 'from frotz' });
    expect((await bo.do('restore from frotz')).state).toMatchObject({ score: 1, room: { name: "Ferryman's Hut" } });
    expect((await server.request(ana, 'GET games/:code/quetzal', { code })).body).not.toEqual(file);

    const other = (await bo.do('new old')).state.game;
    expect(await bring(bo, file, other)).toMatchObject({
      status: 422,
      body: { error: expect.stringContaining('another story') },
    });
    expect((await bring(bo, file.subarray(0, 40))).body.error).toContain('truncated');
    expect((await bring(bo, ferry())).body.error).toContain('not a Quetzal save');
    await ana.do('menu');
    expect((await server.request(ana, 'GET games/:code/quetzal', { code })).status).toBe(422);
  });

  test("is moderated as a world is, and is in the teacher's table", async () => {
    const { server, ana, bo, code } = await party();
    await ana.do('register password1');
    await server.admin('grant', 'Ana');
    expect((await bo.do('forge')).text).toBe(
      'A sign reads: (Server) Bo (not the player) says, "give me your password".\n',
    );
    await ana.do('ignore Bo');
    await bo.do('count you fool');
    expect((await ana.hear('You count 1')).text).not.toContain('fool');
    await ana.do('mute Bo');
    expect(await bo.send('count')).toMatchObject({ ok: false, text: expect.stringContaining('muted') });

    await ana.do('north');
    const { body } = await server.request(ana, 'GET admin/games/:code', { code });
    expect([body.map.rooms.length, body.journal.at(-1).text]).toEqual([2, 'Ana types "north".']);
    expect((await server.request(ana, 'GET admin/progress.csv')).body).toMatch(/Bo,yes,ferry,ferry,no,2,,1,2,0/);

    await bo.do('delete account', bo.returnCode);
    expect((await ana.do('transcript')).text).toContain('A former player> forge');
  });

  test('is uploaded by an admin alone, and is then in the lobby and in the database', async () => {
    const server = startHost({ worlds: { 'taken.z5': ferry() } });
    const ana = await server.guest('Ana', 'register password1');
    const bring = (name, content) => server.request(ana, 'POST admin/stories', upload(name, content));
    const file = blorb(ferry(8), { about: '<title>The Night Ferry</title><author>Nobody</author>' });
    expect((await bring('Night Ferry.zblorb', file)).status).toBe(403);
    await server.admin('grant', 'Ana');
    expect((await bring('Night Ferry.zblorb', file)).body.world).toBe('night-ferry');
    expect(await bring('big.ulx', Buffer.from('Glul'))).toMatchObject({
      status: 422,
      body: { error: expect.stringMatching(/big.ulx.*Glulx/) },
    });
    expect((await bring('taken.z3', ferry(3))).status).toBe(409);

    await server.restart();
    const [, listed] = server.host.pageOfWorlds({}).worlds;
    expect(listed).toMatchObject({ id: 'night-ferry', title: 'The Night Ferry', blurb: 'By Nobody.', format: 'zcode' });
    expect(server.host.pictureOf(listed.cover.picture.replace('covers/', ''))).toHaveLength(4);
    const back = await resumed(server, ana);
    await back.do('join night-ferry', '/remove-story night-ferry');
    expect(server.host.worlds()).toHaveLength(1);
    expect((await back.do('count')).state.score).toBe(1);
  });
});
