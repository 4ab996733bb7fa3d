import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../server/cli/paths.ts';
import { inspect } from '../../server/store/inspect.ts';
import { databaseFile, openStore } from '../../server/store/open.ts';
import { scratchFolder } from '../support/files.ts';

const LATEST = readdirSync(MIGRATIONS).length;

function folderWithAna() {
  const folder = scratchFolder();
  const store = openStore(folder, MIGRATIONS);
  store.accounts.create('Ana', 'hash', false, 0);
  store.sql.commit();
  store.close();
  return folder;
}

function migrationsWith(script) {
  const folder = scratchFolder();
  cpSync(MIGRATIONS, folder, { recursive: true });
  writeFileSync(join(folder, `${String(LATEST + 1).padStart(4, '0')}-next.sql`), script);
  return folder;
}

test('a reopened database is in WAL, with full syncing and foreign keys on', () => {
  const store = openStore(folderWithAna(), MIGRATIONS);
  const pragmas = ['journal_mode', 'synchronous', 'fullfsync', 'foreign_keys'].map(
    (name) => store.sql.row(`PRAGMA ${name}`)[name],
  );
  store.close();
  expect(pragmas).toEqual(['wal', 2, 1, 1]);
});

test('a migration is preceded by a backup', () => {
  const folder = folderWithAna();
  const store = openStore(folder, migrationsWith("UPDATE accounts SET name = 'Anna'"));
  expect(store.accounts.byId(1).name).toBe('Anna');
  store.close();
  const backup = readdirSync(folder).find((name) => name.startsWith(`rushlight.db.version-${LATEST}-`));
  expect([inspect(join(folder, backup), true), inspect(databaseFile(folder), true)]).toEqual([LATEST, LATEST + 1]);
});

test('a migration that fails leaves the database as it was', () => {
  const folder = folderWithAna();
  expect(() => openStore(folder, migrationsWith('DELETE FROM accounts; NONSENSE'))).toThrow('syntax error');
  const store = openStore(folder, MIGRATIONS);
  expect(store.accounts.byName('ana').name).toBe('Ana');
  store.close();
});

test('an attempt that throws takes back its own writes and no others', () => {
  const store = openStore(scratchFolder(), MIGRATIONS);
  expect(store.sql.attempt(() => store.accounts.byName('Ana'))).toBe(false);
  expect(store.sql.attempt(() => store.accounts.create('Ana', '', false, 0))).toBe(true);
  const failing = () => {
    store.accounts.create('Bo', '', false, 0);
    throw new Error('No');
  };
  expect(() => store.sql.attempt(failing)).toThrow('No');
  store.sql.commit();
  expect(['Ana', 'Bo'].map((name) => store.accounts.byName(name)?.name)).toEqual(['Ana', undefined]);
  store.close();
});

test('values come back with the types that they had', () => {
  const store = openStore(scratchFolder(), MIGRATIONS);
  store.worlds.keep('hash', '{}');
  const { id } = store.games.create('CODE', { worldId: 'w', title: 'W', worldHash: 'hash' }, false);
  const facts = [
    { entity: '007', placement: { place: '1.0', arrival: 2 } },
    { entity: '007', property: 'count', value: -7 },
    { entity: '007', property: 'text', value: "7'); DROP TABLE facts; --" },
    { entity: '007', property: 'word', value: '7' },
    { entity: 'gone', placement: { place: undefined, arrival: 1 } },
  ];
  for (const fact of facts) store.facts.write(id, fact);
  expect(store.facts.of(id)).toEqual(facts);
  store.close();
});

test('facts in the words of a later version of the native format are refused', () => {
  const folder = scratchFolder();
  const store = openStore(folder, MIGRATIONS);
  store.sql.write("INSERT INTO worlds VALUES ('later', '{}', NULL, 99, NULL)");
  store.sql.commit();
  store.close();
  expect(() => openStore(folder, MIGRATIONS)).toThrow(/newer release/);
});
