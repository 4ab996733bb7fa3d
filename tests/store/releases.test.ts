// What each release stored must open whole. Add a folder for a release that changes a format, and never edit one.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { MIGRATIONS } from '../../server/cli/paths.ts';
import { sha256 } from '../../server/host/security/secrets.ts';
import { openDatabase } from '../../server/store/driver.ts';
import { scratchFolder } from '../support/files.ts';
import { ROOT, rushlight } from '../support/process.ts';
import { startServer } from '../support/server.ts';
import { callApi } from '../support/studio.ts';
import { MILL } from '../support/worlds.ts';

const RELEASES = join(ROOT, 'tests/fixtures/releases');

describe.each(readdirSync(RELEASES))('release %s', (release) => {
  const folder = join(RELEASES, release);
  const { migrations, admin, guest, games, saves, solo, answers, published } = JSON.parse(
    readFileSync(join(folder, 'expected.json'), 'utf8'),
  );

  test('its migrations are unchanged', () => {
    for (const [name, hash] of Object.entries(migrations))
      expect(sha256(readFileSync(join(MIGRATIONS, name), 'utf8')), name).toBe(hash);
  });

  test('its database opens whole, with none of its worlds on disk', async () => {
    const data = scratchFolder();
    cpSync(join(folder, 'rushlight.db'), join(data, 'rushlight.db'));
    const server = await startServer({ worlds: {}, data, args: ['--token-days', '99999', '--guest-days', '99999'] });

    const ana = await server.connect();
    expect(await ana.resume(admin.token)).toMatchObject({ ok: true, lastSeq: admin.lastSeq });
    for (const [route, answer] of Object.entries(answers ?? {}))
      expect((await callApi(server.port, admin.token, route)).body, route).toMatchObject(answer);
    const { lobby } = await ana.do('games');
    for (const [code, state] of Object.entries(games)) {
      expect((await ana.do(`join ${code}`)).state).toMatchObject(state);
      expect(lobby.games).toContainEqual(expect.objectContaining({ code, room: ana.state.room.name }));
    }
    for (const [name, state] of Object.entries(saves))
      expect((await ana.do(`restore ${name}`)).state).toMatchObject(state);
    for (const [world, state] of Object.entries(published ?? {}))
      expect((await ana.do(`new ${world}`)).state).toMatchObject(state);
    expect((await ana.do('set')).text).toContain('width is 60');
    expect((await ana.do('ignore')).text).toContain(guest.name);
    await ana.do('announce Still an admin');

    expect((await (await server.connect()).resume(guest.token)).account.returnCode).toBe(guest.returnCode);
    await (await server.connect()).do(`connect ${guest.name} ${guest.returnCode}`);
    await (await server.connect()).do(`connect ${admin.name} ${admin.password}`);
  });

  test('its save file restores', async () => {
    const world = join(scratchFolder({ 'mill.json': MILL }), 'mill.json');
    const { stdout } = await rushlight(['play', world, '--json'], { cwd: folder, input: 'restore solo' });
    expect(JSON.parse(stdout.trimEnd().split('\n').at(-1))).toMatchObject({ ok: true, state: solo });
  });
});

describe('a stored game of a version 1 world whose own names have since become built-in', () => {
  const world = {
    rushlight: 1,
    start: 'shed',
    rooms: { shed: {} },
    things: { stove: { in: 'shed', props: { lit: true, fuel: 1, own_fuel: 10 } } },
    rules: [
      {
        on: 'tick',
        do: "SET(stove, 'fuel', GET(stove, 'fuel') + 1); SAY(GET(stove, 'fuel') + '/' + GET(stove, 'own_fuel'))",
      },
      { on: 'close X', if: "GET(stove, 'fuel') = 6 AND GET(ME, 'halted')", do: "END('won')" },
    ],
  };
  /** As the releases spelt them, part of the way through. */
  const facts = [
    ['@game', '$dice', '1,2,3,4', null],
    ['@game', '$begun', 1, null],
    ['@1', '$name', 'Ana', null],
    ['@1', '$asleep', 1, null],
    ['@1', '', 'shed', 1],
    ['@1', 'halted', 1, null],
    ['stove', 'fuel', 4, null],
    ['stove', 'own_fuel', 20, null],
  ];

  test.for([
    ['0.1.0', 'text'],
    ['0.2.0', 'gzip'],
  ])('is won from a database of release %s, with its world as %s, across a restart', async ([release, form]) => {
    const data = scratchFolder();
    const { admin } = JSON.parse(readFileSync(join(RELEASES, release, 'expected.json'), 'utf8'));
    cpSync(join(RELEASES, release, 'rushlight.db'), join(data, 'rushlight.db'));
    const database = openDatabase(join(data, 'rushlight.db'), {});
    const run = (sql, ...values) => database.prepare(sql).run(...values).lastInsertRowid;
    const text = JSON.stringify(world);
    if (form === 'text') run("INSERT INTO worlds VALUES ('old', ?)", text);
    else run("INSERT INTO worlds VALUES ('old', '', ?)", gzipSync(text));
    const game = run(`INSERT INTO games (code, world_id, title, world_hash, is_public, is_open)
      VALUES ('BURNER77', 'stove', 'Stove', 'old', 0, 0)`);
    run('INSERT INTO members (game, account, played_at) VALUES (?, 1, 0)', game);
    for (const row of facts) run('INSERT INTO facts VALUES (?, ?, ?, ?, ?)', game, ...row);
    run("INSERT INTO saves VALUES (NULL, 1, 'stove', 'stove', 'Stove', 'old', 0, ?)", JSON.stringify(facts));
    database.close();

    const server = await startServer({ worlds: {}, data, args: ['--token-days', '99999'] });
    const joined = async () => {
      const ana = await server.connect();
      await ana.resume(admin.token);
      await ana.do('join BURNER77');
      return ana;
    };
    expect((await (await joined()).do('tick')).text).toBe('5/20\n');
    await server.restart();

    const ana = await joined();
    expect((await ana.do('tick')).text).toBe('6/20\n');
    expect((await ana.do('close stove')).state.status).toBe('won');
    await ana.do('restore stove');
    expect((await ana.do('tick, tick, close stove')).state.status).toBe('won');
  });

  test('is won from a save file, and from one that is written from that', async () => {
    const cwd = scratchFolder({
      'stove.json': world,
      'old.save': { rushlightSave: 1, worldId: 'stove', world, facts },
    });
    const input = 'restore old\ntick\nsave new\nrestore new\ntick\nclose stove';
    const { stdout } = await rushlight(['play', 'stove.json'], { cwd, input });
    expect(stdout).toMatch(/5\/20\n.*6\/20\n.*You have won/s);
  });
});
