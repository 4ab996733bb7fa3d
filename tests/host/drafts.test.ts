import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { BUNDLED_MAPS } from '../../server/cli/paths.ts';
import { findWorlds, loadWorld } from '../../server/formats/load.ts';
import { printNative } from '../../server/formats/native/print.ts';
import { OPEN_DOOR } from '../../server/host/contract/door.ts';
import { filesOf, formOf, startStudio } from '../support/studio.ts';
import { MANOR, MILL, MILL_ONLY, WIN_THE_MILL } from '../support/worlds.ts';

const start = (options) => startStudio({ ...MILL_ONLY, ...options });

const refused = (status, words) => ({ status, body: { error: expect.stringContaining(words) } });
const bundled = (name) => readFileSync(join(BUNDLED_MAPS, name));
const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

test('a draft is kept even when it is broken, and only its own account sees it', async () => {
  const server = start();
  const [ana, bo] = [await server.author('Ana'), await server.author('Bo')];
  expect(await ana.save('mill', MILL)).toEqual({
    slug: 'mill',
    revision: 1,
    format: 'native',
    diagnostics: [],
    leftOut: [],
  });
  const files = { 'world.json': '{\n  "rushlight": 1,\n  "rooms" {' };
  const diagnostics = [{ severity: 'error', file: 'world.json', line: 3 }];
  expect((await ana.call('PUT drafts/Mill', { files, base: 1 })).body).toMatchObject({ revision: 2, diagnostics });

  await server.restart();
  expect((await ana.call('GET drafts')).body).toMatchObject([
    { slug: 'mill', title: 'The Mill', revision: 2, errors: 1 },
  ]);
  expect((await ana.call('GET drafts/mill')).body).toMatchObject({ revision: 2, files, diagnostics });
  expect((await ana.call('GET drafts/mill?revision=1')).body).toMatchObject({ revision: 1, files: filesOf(MILL) });
  expect((await ana.call('GET drafts/mill?revision=3')).status).toBe(404);
  for (const route of ['GET drafts/mill/native', 'POST drafts/mill/publish'])
    expect(await ana.call(route), route).toMatchObject({ status: 422, body: { diagnostics } });
  expect((await ana.call('POST drafts', { convert: 'mill' })).status).toBe(422);

  expect((await bo.call('GET drafts')).body).toEqual([]);
  const aboutOne = server.host.endpoints.filter(({ method, path }) => path.includes(':slug') && method !== 'PUT');
  expect(aboutOne.length).toBeGreaterThan(9);
  for (const { method, path } of aboutOne)
    expect((await bo.call(`${method} ${path.replace(':slug', 'mill').replace(':note', '1')}`)).status, path).toBe(404);
  expect((await bo.call('POST drafts', { copyOf: 'mill' })).status).toBe(404);
});

test('--authors says who may write, and the refusal says why', async () => {
  const outcomes = {};
  for (const authors of ['members', 'admins', 'none']) {
    const server = start({ door: { ...OPEN_DOOR, authors } });
    const callers = [await server.guest('Cy'), await server.author('Bo'), await server.author('Ana')];
    await server.admin('grant', 'Ana');
    expect((await server.call({}, 'GET server')).body.authors).toBe(authors);
    outcomes[authors] = await Promise.all(
      callers.map(async (each) => (await server.call(each, 'GET drafts')).body.error),
    );
    for (const { method, path } of server.host.endpoints.filter(({ path }) => /^(?:drafts|studio)/.test(path)))
      expect((await server.request(callers[0], `${method} ${path}`)).status, path).toBe(403);
  }
  const [register, admins, off] = ['Register', 'only admins', 'off'].map((words) => expect.stringContaining(words));
  expect(outcomes).toEqual({
    members: [register, undefined, undefined],
    admins: [admins, admins, undefined],
    none: [off, off, off],
  });
});

test('no save silently overwrites another, even across a deletion', async () => {
  const server = start();
  const ana = await server.author('Ana');
  const put = (base, title) => ana.call('PUT drafts/mill', { files: filesOf({ ...MILL, title }), base });
  for (const base of [undefined, 1]) {
    const answers = await Promise.all([put(base, 'A'), put(base, 'B')]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(answers.map(({ body }) => body.revision)).toEqual(Array(2).fill((base ?? 0) + 1));
    expect((await ana.call('GET drafts/mill')).body.title).toBe(answers[0].status === 200 ? 'A' : 'B');
  }

  await ana.call('DELETE drafts/mill');
  expect(await put(2, 'Late')).toMatchObject({ status: 409, body: { revision: null } });
  expect((await put(undefined, 'Another')).status).toBe(200);
  for (const base of [1, 2]) expect((await put(base, 'Stale')).status).toBe(409);

  const { revision } = (await ana.call('GET drafts/mill')).body;
  const { draftJobs } = server;
  const { examine } = draftJobs;
  draftJobs.examine = async (...args) => {
    delete draftJobs.examine;
    return examine.apply(draftJobs, args).finally(() => server.failNextCommit());
  };
  expect((await put(revision, 'Unsaved')).status).toBe(503);
  expect((await ana.call('GET drafts/mill')).body).toMatchObject({ revision, title: 'Another' });
});

test('new drafts never collide, in any script', async () => {
  const ana = await start().author('Ana');
  const titles = ['The Mill', 'the  mill!', 'Café', 'Cafe', '灯台', 'Ana’s हवेली', '???', `${'a'.repeat(39)} b`];
  const slugs = [];
  for (const title of titles) slugs.push((await ana.call('POST drafts', { title, files: { 'a.map': '' } })).body.slug);
  expect(slugs).toEqual(['the-mill', 'the-mill-2', 'café', 'cafe', '灯台', 'anas-हवेली', 'world', 'a'.repeat(39)]);
  for (const [index, slug] of slugs.entries())
    expect((await ana.call(`GET drafts/${slug}`)).body.title).toBe(titles[index].replace('  ', ' '));
  const twins = await Promise.all([1, 2].map(() => ana.call('POST drafts', { copyOf: 'cafe' })));
  expect(twins.map(({ body }) => body.slug).sort()).toEqual(['cafe-copy', 'cafe-copy-2']);

  for (const slug of ['a b', '..%2Fx', '-', 'a'.repeat(61)])
    expect(await ana.call(`PUT drafts/${slug}`, { files: filesOf(MILL) }), slug).toMatchObject(refused(400, 'letters'));
  for (const body of [{}, { files: {} }, { files: { a: 1 } }, { files: [] }, { example: 'bees', copyOf: 'cafe' }])
    expect(await ana.call('POST drafts', body), JSON.stringify(body)).toMatchObject(refused(400, '"files"'));
});

test('each bundled world is copied with its own files, and is the world that the disk gives', async () => {
  const ana = await start().author('Ana');
  const { examples } = (await ana.call('GET studio')).body;
  const { worlds } = findWorlds(BUNDLED_MAPS);
  expect(examples.map(({ world }) => world).sort()).toEqual(worlds.map(({ id }) => id).sort());
  for (const { id, path, files } of worlds) {
    const { definition, format } = loadWorld(path);
    expect((await ana.call('POST drafts', { example: id })).body).toMatchObject({ slug: id, format, diagnostics: [] });
    const draft = (await ana.call(`GET drafts/${id}`)).body;
    expect(Object.keys(draft.files).map((name) => join(BUNDLED_MAPS, name))).toEqual(files);
    expect(String((await ana.call(`GET drafts/${id}/native`)).bytes)).toBe(`${printNative(definition)}\n`);

    const converted = (await ana.call('POST drafts', { convert: id })).body;
    expect(converted, id).toMatchObject({ format: 'native', diagnostics: [] });
    const text = (await ana.call(`GET drafts/${converted.slug}`)).body.files['world.json'];
    expect(JSON.parse(text)).toMatchObject({ rushlight: definition.rushlight, title: definition.title });
  }
  expect((await ana.call('POST drafts', { example: '../package' })).status).toBe(404);

  const copy = (await ana.call('POST drafts', { copyOf: 'bees' })).body;
  const before = (await ana.call('GET drafts/bees')).body.files;
  await ana.call('DELETE drafts/bees');
  expect((await ana.call(`GET drafts/${copy.slug}`)).body.files).toEqual(before);
});

test('a folder or a zip is brought in without its clutter, and comes back byte for byte', async () => {
  const ana = await start().author('Ana');
  const world = Object.fromEntries(
    ['rooms', 'items', 'events'].map((part) => [`ruche é/${part}.json`, bundled(`bees/${part}.json`)]),
  );
  world['ruche é/notes.txt'] = Buffer.from('\ufeffTo do\r\n', 'utf16le');
  const clutter = { 'ruche é/.DS_Store': PNG, 'ruche é/cover.png': PNG, '__MACOSX/ruche é/._rooms.json': PNG };
  const zip = zipSync({ ...world, ...clutter });
  for (const [slug, form] of [
    ['ruche-é', formOf({ ...world, ...clutter })],
    ['homework', formOf({ 'Homework.ZIP': zip })],
    ['upload', formOf({ upload: zip })],
  ]) {
    const { body } = await ana.call('POST drafts', form);
    expect(body).toMatchObject({ slug, format: 'events' });
    expect(body.leftOut.sort()).toEqual(Object.keys(clutter).sort());
    expect((await ana.call(`GET drafts/${slug}`)).body).toMatchObject({
      errors: 0,
      files: { 'ruche é/notes.txt': 'To do\n' },
    });
    const { bytes, headers } = await ana.call(`GET drafts/${slug}/download`);
    expect(decodeURIComponent(headers.get('content-disposition'))).toContain(`${slug}.zip`);
    expect(Object.entries(unzipSync(bytes)).map(([name, each]) => [name, Buffer.from(each)])).toEqual(
      Object.entries(world),
    );
  }

  const legacy = Buffer.from(JSON.stringify({ ...MILL, title: 'Le café de la forêt, à côté' }), 'latin1');
  await ana.save('mill', MILL);
  const { body } = await ana.call('PUT drafts/mill', formOf({ 'mill.json': legacy }, { base: '1' }));
  expect(body).toMatchObject({ revision: 2, diagnostics: [{ code: 'legacy-encoding' }] });
  expect((await ana.call('GET drafts/mill')).body.files['mill.json']).toContain('Le café de la forêt');
  expect((await ana.call('GET drafts/mill/download')).bytes).toEqual(legacy);

  expect(await ana.call('POST drafts', formOf({ 'a.zip': zip.slice(0, 99) }))).toMatchObject(refused(400, 'as a zip'));
  expect(await ana.call('POST drafts', formOf({ 'a.png': PNG }))).toMatchObject(refused(400, 'no text'));
  expect(await ana.call('POST drafts', formOf({}, { title: 'None' }))).toMatchObject(refused(400, '"files"'));
  expect((await ana.call('POST drafts/mill/check', formOf({ 'a.png': PNG }))).status).toBe(415);
});

test('a file’s name is only a name', async () => {
  const ana = await start().author('Ana');
  const names = ['../../up.txt', '/abs/olute.txt', 'C:\\win\\dows.txt', 'bél\x07\x1b[2J.txt', 'constructor', 'a/./b'];
  const tidied = ['up.txt', 'abs/olute.txt', 'win/dows.txt', 'bél.txt', 'constructor', 'a/b', 'world.json'];
  const files = {
    ...Object.fromEntries([...names, './__proto__', '..'].map((name) => [name, 'Notes'])),
    ...filesOf(MILL),
  };
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
  for (const sent of [{ files }, formOf({ 'a.zip': zip })]) {
    const { slug, leftOut, diagnostics } = (await ana.call('POST drafts', sent)).body;
    expect([leftOut, diagnostics]).toEqual([['__proto__', ''], []]);
    expect(Object.keys((await ana.call(`GET drafts/${slug}`)).body.files)).toEqual(tidied);
  }
  expect(await ana.call('POST drafts', { files: { 'a.map': '', '/a.map': '' } })).toMatchObject(refused(400, 'Two'));
  expect(await ana.call('POST drafts', { files: { ['a'.repeat(300)]: '' } })).toMatchObject(refused(400, '200'));
});

test('past each limit, the refusal names it', async () => {
  const sizes = { maxDraftBytes: 3000, maxDraftFiles: 2, maxUploadBytes: 20_000, maxUploadFiles: 5 };
  const server = start({ limits: { ...sizes, maxDrafts: 2, draftSavesPerMinute: 20 } });
  const ana = await server.author('Ana');
  const text = (length) => Buffer.alloc(length, 'a');
  const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.txt`, text(1)]));
  const halves = {
    'a.zip': zipSync({ 'a.png': Buffer.alloc(15_000) }),
    'b.zip': zipSync({ 'b.png': Buffer.alloc(15_000) }),
  };
  for (const [sent, words] of [
    [{ files: { 'a.map': 'é'.repeat(1501) } }, '3,000 bytes'],
    [{ files: { 'a.map': 'a'.repeat(50_000) } }, '3,000 bytes'],
    [formOf({ 'a.map': text(3001) }), '3,000 bytes'],
    [formOf({ 'a.map': text(30_000) }), '20,000 bytes'],
    [formOf(many(3)), '2 files'],
    [formOf(many(6)), '5 files'],
    [formOf({ 'a.zip': zipSync(many(6)) }), 'zip may unpack to 5 files'],
    [formOf({ 'a.zip': zipSync({ 'a.map': text(5_000_000) }) }), 'zip may unpack to 20,000 bytes'],
    [formOf(halves), 'zip may unpack to 20,000 bytes'],
  ])
    expect(await ana.call('PUT drafts/big', sent), words).toMatchObject(refused(413, words));

  const small = { files: { 'a.map': '' } };
  const three = await Promise.all([1, 2, 3].map(() => ana.call('POST drafts', small)));
  expect(three.map(({ status }) => status).sort()).toEqual([200, 200, 413]);
  expect(await ana.call('PUT drafts/third', small)).toMatchObject(refused(413, '2 drafts'));

  let answer = { status: 200, body: { revision: 1 } };
  let base;
  for (let saves = 0; saves <= 20 && answer.status === 200; saves++) {
    base = answer.body.revision;
    answer = await ana.call('PUT drafts/a', { ...small, base });
  }
  expect(answer).toMatchObject(refused(429, '20 times a minute'));
  await server.pass(3000);
  expect((await ana.call('PUT drafts/a', { ...small, base })).status).toBe(200);
});

test('a draft that costs too much to read is kept, and says so', async () => {
  const ana = await start({ limits: { draftMebibytes: 64 } }).author('Ana');
  const files = { 'a.json': `{"rushlight":1,"rooms":[${'[],'.repeat(650_000)}[]]}` };
  const { diagnostics } = (await ana.call('PUT drafts/heavy', { files })).body;
  expect(diagnostics).toMatchObject([{ code: 'too-costly', message: expect.stringContaining('64 MiB') }]);
  expect((await ana.call('POST drafts/heavy/check')).body).toMatchObject({ verdict: 'invalid', diagnostics });
  expect((await ana.call('GET drafts/heavy')).body.files).toEqual(files);
});

test('history thins with age, and keeps the first revision and the published one', async () => {
  const ana = await start({ limits: { maxRevisions: 12 } }).author('Ana');
  for (let count = 1; count <= 60; count++) {
    await ana.save('mill', { ...MILL, title: `Mill ${count}` });
    if (count === 3) await ana.call('POST drafts/mill/publish');
  }
  const kept = (await ana.call('GET drafts/mill/revisions')).body.map(({ revision }) => revision);
  expect(kept).toHaveLength(12);
  expect([kept.slice(0, 3), kept.slice(-2)]).toEqual([
    [60, 59, 58],
    [3, 1],
  ]);
  expect(kept.filter((revision) => revision > 10 && revision < 45).length).toBeGreaterThan(1);
  expect((await ana.call('GET drafts/mill?revision=3')).body.files['world.json']).toContain('Mill 3');

  const bo = await start({ limits: { maxHistoryBytes: 1 } }).author('Bo');
  for (let count = 1; count <= 4; count++) await bo.save('mill', MILL);
  expect((await bo.call('GET drafts/mill/revisions')).body).toMatchObject([{ revision: 4 }, { revision: 1 }]);
});

test('a check gives the verdict on the latest revision, at a limited rate', async () => {
  const server = start({ limits: { draftChecksPerMinute: 3 } });
  const ana = await server.author('Ana');
  await ana.save('mill', MILL);
  const { body } = await ana.call('POST drafts/mill/check');
  expect(body).toMatchObject({ world: 'mill', format: 'native', revision: 1, verdict: 'winnable' });
  expect((await ana.do('new mill', ...body.walkthrough)).state.status).toBe('won');

  await ana.save('mill', { ...MILL, things: { ...MILL.things, key: { ...MILL.things.key, in: 'floor' } } });
  const reason = expect.stringContaining('key');
  expect((await ana.call('POST drafts/mill/check')).body).toMatchObject({ revision: 2, verdict: 'unwinnable', reason });
  await ana.save('mill', { ...MILL, start: 'nowhere' });
  expect((await ana.call('POST drafts/mill/check')).body.verdict).toBe('invalid');
  expect(await ana.call('POST drafts/mill/check')).toMatchObject(refused(429, '3 times a minute'));
});

test('a long search holds up nobody else, and a save cuts it short', async () => {
  const server = start();
  const [ana, bo] = [await server.author('Ana'), await server.author('Bo')];
  const count = (name) => `GET(GAME, '${name}')`;
  const rules = [
    ...['a', 'b', 'c'].map((name) => ({
      on: `wind ${name}`,
      do: `SET(GAME, '${name}', ${count(name)} + 1); SAY('Click.')`,
    })),
    { on: 'pray', if: `${count('a')} * ${count('b')} * ${count('c')} = 1000003`, do: "END('won')" },
  ];
  await ana.save('safe', { rushlight: 2, start: 'hall', rooms: { hall: { text: 'A safe.' } }, rules });
  let isSearching = true;
  const searches = Promise.all([1, 2].map(() => ana.call('POST drafts/safe/check'))).finally(() => {
    isSearching = false;
  });
  await ana.call('GET drafts/safe');
  await bo.save('tiny', { rushlight: 2, start: 'hall', rooms: { hall: { text: 'Bare.' } } });
  expect((await bo.call('POST drafts/tiny/check')).body.verdict).toBe('no-goal');
  await server.passUntil(bo.do('new mill', 'hint'));
  expect(isSearching).toBe(true);

  await ana.save('safe', MANOR);
  expect(await searches).toMatchObject(Array(2).fill(refused(409, 'has changed')));
  expect((await ana.call('POST drafts/safe/check')).body).toMatchObject({ revision: 2, verdict: 'winnable' });
});

test('anyone can play a published world, and a game keeps the version that it began with', async () => {
  const server = start();
  const ana = await server.author('Ana');
  const version = (name) => ({ ...MILL, rooms: { ...MILL.rooms, yard: { ...MILL.rooms.yard, name } } });
  await ana.save('Café', version('First'));
  const { body } = await ana.call('POST drafts/café/publish');
  expect(body).toEqual({
    world: 'ana/café',
    link: 'http://127.0.0.1:4001/?new=ana/caf%C3%A9',
    revision: 1,
    isListed: false,
  });
  await ana.save('Café', version('Second'));
  const bo = await server.guest('Bo', 'new Ana/Café');
  expect(bo.state).toMatchObject({ world: 'ana/café', room: { name: 'First' } });
  expect(server.host.worlds().map(({ id }) => id)).toEqual(['mill']);

  await ana.call('POST drafts/café/publish');
  await server.pass(11 * 60_000);
  await server.restart();
  const [back, cy] = [await server.connect(), await server.guest('Cy', 'join ana/café')];
  expect((await back.resume(bo.token)).state.room.name).toBe('First');
  expect(cy.state.room.name).toBe('Second');
  expect((await back.do('restart')).state.room.name).toBe('Second');
  await back.do('invite Cy');
  expect((await cy.do('join Bo')).state.game).toBe(back.state.game);
  await back.do('onward');
  expect((await cy.do('onward')).state.game).toBe(back.state.game);

  await ana.call('DELETE drafts/café/publish');
  expect((await ana.call('GET drafts')).body[0].published).toBeUndefined();
  expect((await cy.send('new ana/café')).text).toContain('There is no world');
  expect((await cy.do(...WIN_THE_MILL)).state.status).toBe('won');
});

test('an admin lists, unlists and removes a published world, and deleting its draft or author withdraws it', async () => {
  const server = start();
  const [ana, boss] = [await server.author('Ana'), await server.author('Boss')];
  await server.admin('grant', 'Boss');
  const lobby = () => server.host.worlds().map(({ id }) => id);
  for (const slug of ['manor', 'manor-2', 'other']) {
    await ana.save(slug, MANOR);
    await ana.call(`POST drafts/${slug}/publish`);
  }
  server.failNextCommit();
  expect((await boss.send('list-world ana/manor')).ok).toBe(false);
  expect(lobby()).toEqual(['mill']);
  await boss.do('list-world Ana/Manor', 'list-world ana/manor-2', 'list-world ana/other');
  await ana.call('POST drafts/manor/publish');
  await boss.call('POST admin/unlist-world', { world: 'ana/other' });
  expect(lobby()).toEqual(['mill', 'ana/manor', 'ana/manor-2']);
  expect((await boss.do('published')).text).toContain('ana/other: The Manor (by its link only)');
  expect((await boss.call('GET admin/worlds')).body.rows.map(({ id, published }) => [id, published?.isListed])).toEqual(
    [
      ['ana/manor', true],
      ['ana/manor-2', true],
      ['ana/other', false],
      ['mill', undefined],
    ],
  );

  await boss.do('new 2', 'remove-world ana/manor', 'north');
  await ana.hear('An admin has withdrawn');
  expect((await boss.send('new ana/manor')).text).toContain('There is no world');
  expect((await boss.send('remove-world mill')).text).toContain('No published world');
  expect([...server.store.adminLog.all()].at(-1)).toMatchObject({ act: 'remove-world', subject: 'ana/manor' });

  await boss.do('list-world ana/other');
  await ana.call('DELETE drafts/manor-2');
  expect(lobby()).toEqual(['mill', 'ana/other']);
  await ana.do('delete account', 'password1');
  expect(lobby()).toEqual(['mill']);
  expect((await (await server.author('Ana')).call('GET drafts')).body).toEqual([]);
  await boss.do('south');
});

test('an author hears of notes, hints and where parties gave up', async () => {
  const server = start({ limits: { maxNotes: 3, maxNotesPerPlayer: 2 } });
  const ana = await server.author('Ana');
  await ana.save('mill', { ...MILL, rules: [...MILL.rules, { on: 'note rope', do: "SAY('It is frayed.')" }] });
  await ana.call('POST drafts/mill/publish');
  const feedback = async () => (await ana.call('GET drafts/mill/feedback')).body;
  expect((await ana.do('new mill').then(() => ana.send('note Hello'))).text).toContain('no author');

  const bo = await server.guest('Bo', 'new ana/mill', 'note Wet; then <b>cold</b>. go north', 'west', 'note A  rat!');
  expect((await bo.do('note rope')).text).toBe('It is frayed.\n');
  expect((await bo.send('note More')).text).toContain('2 notes of yours');
  await server.passUntil(bo.do('hint', 'hint'));
  const cy = await server.guest('Cy', `join ${bo.state.game}`, 'west');
  const di = await server.guest('Di', 'new ana/mill', ...WIN_THE_MILL, 'note Lovely');
  expect((await cy.send('note Me too')).text).toContain('3 notes');
  expect(await feedback()).toMatchObject({
    notes: [
      { player: 'Di', room: 'floor', roomName: 'Stone floor', text: 'Lovely' },
      { player: 'Bo', room: 'lane', text: 'A rat!' },
      { player: 'Bo', room: 'yard', text: 'Wet; then <b>cold</b>. go north' },
    ],
    games: 2,
    wins: 1,
    rooms: [{ room: 'lane', hints: 2, gaveUp: 0 }],
  });

  await ana.call(`DELETE drafts/mill/notes/${(await feedback()).notes[0].id}`);
  await server.admin('mute', 'Cy');
  expect((await cy.send('note Me too')).text).toContain('muted');
  expect((await ana.call('GET drafts')).body[0].notes).toBe(2);
  for (const player of [bo, cy, di]) await player.do(`abandon ${player.state.game}`);
  expect(await feedback()).toMatchObject({ games: 2, wins: 1, rooms: [{ room: 'lane', hints: 2, gaveUp: 1 }] });
});
