// What each release stored must open whole. Add a folder for a release that changes a format, and never edit one.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MIGRATIONS } from '../../server/cli/paths.ts';
import { sha256 } from '../../server/host/security/secrets.ts';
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
