// Brings stored facts up to the latest version of the native format. A pinned world keeps its text and its hash, and is
// upgraded each time that it is read, so the properties that this renames in the world are renamed here in its facts.
import { gunzipSync } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { upgradedFacts } from '../engine/fact.ts';
import { factsAsJson, factsFromJson } from '../engine/fact-rows.ts';
import { type Migration, migrationFrom } from '../world/migration/migration.ts';
import { FORMAT_VERSIONS, type FormatVersion, LATEST_VERSION } from '../world/version.ts';

/** All or nothing. It reads no world and writes nothing when all is up to date. */
export function upgradeFacts(database: Database): void {
  const select = 'SELECT hash, facts_version AS stored FROM worlds WHERE facts_version < ? OR facts_version > ?';
  const worlds = database
    .prepare<number[], { hash: string; stored: number }>(select)
    .all(LATEST_VERSION, LATEST_VERSION);
  if (worlds.some(({ stored }) => stored > LATEST_VERSION))
    throw new Error(
      `The database ${database.name} is from a newer release of Rushlight. Upgrade Rushlight to open it.`,
    );
  if (worlds.length === 0) return;

  database
    .transaction(() => {
      for (const { hash, stored } of worlds) {
        const version = asVersion(stored) ?? versionNamedBy(database, hash);
        if (version === undefined) continue;
        renameInGames(database, hash, migrationFrom(version));
        for (const table of ['saves', 'discards']) renameInSnapshots(database, table, hash, migrationFrom(version));
        database.prepare('UPDATE worlds SET facts_version = ? WHERE hash = ?').run(LATEST_VERSION, hash);
      }
    })
    .immediate();
}

const asVersion = (value: unknown): FormatVersion | undefined => FORMAT_VERSIONS.find((version) => version === value);

/** Nothing for a damaged world, which must not keep the server from starting. */
function versionNamedBy(database: Database, hash: string): FormatVersion | undefined {
  const stored = database.prepare('SELECT coalesce(gzipped, definition) FROM worlds WHERE hash = ?').pluck().get(hash);
  try {
    // SQLite does the parsing, as a large world may not fit in the heap.
    const text = stored instanceof Uint8Array ? gunzipSync(stored) : stored;
    return asVersion(database.prepare("SELECT CAST(? AS TEXT) ->> 'rushlight'").pluck().get(text));
  } catch {
    return undefined;
  }
}

function renameInGames(database: Database, hash: string, migration: Migration): void {
  const inItsGames = 'game IN (SELECT id FROM games WHERE world_hash = ?)';
  // The longest go first, so that `own_fuel` has moved on before `fuel` takes its name.
  const select = `SELECT DISTINCT property FROM facts WHERE ${inItsGames} ORDER BY length(property) DESC`;
  const rename = database.prepare(`UPDATE facts SET property = ? WHERE property = ? AND ${inItsGames}`);
  for (const name of database.prepare<string, string>(select).pluck().all(hash))
    if (migration.property(name) !== name) rename.run(migration.property(name), name, hash);
}

function renameInSnapshots(database: Database, table: string, hash: string, migration: Migration): void {
  const ids = database.prepare(`SELECT id FROM ${table} WHERE world_hash = ? AND json_valid(facts)`).pluck().all(hash);
  const read = database.prepare<unknown[], string>(`SELECT facts FROM ${table} WHERE id = ?`).pluck();
  const write = database.prepare(`UPDATE ${table} SET facts = ? WHERE id = ?`);
  for (const id of ids) write.run(factsAsJson(upgradedFacts(factsFromJson(read.get(id) ?? '[]'), migration)), id);
}
