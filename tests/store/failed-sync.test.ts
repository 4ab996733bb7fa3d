// A commit whose fsync fails has already written its frames. Its players are told that it did not happen.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MIGRATIONS } from '../../server/cli/paths.ts';
import { databaseFile, openStore } from '../../server/store/open.ts';
import { scratchFolder } from '../support/files.ts';
import { ROOT } from '../support/process.ts';
import { lacks } from '../support/programs.ts';

const NAMES = ['Ana', 'Bo', 'Cy'];

/** Prints each name that it commits, and crashes at the first failure. Cy's commit begins the log again. */
const WRITER = `
  import { writeSync } from 'node:fs';
  import { openStore } from ${JSON.stringify(join(ROOT, 'dist/server/store/open.js'))};
  const store = openStore(...process.argv.slice(1));
  try {
    for (const name of ${JSON.stringify(NAMES)}) {
      if (name === 'Cy') store.sql.row('PRAGMA wal_checkpoint');
      store.accounts.create(name, '', false, 0);
      store.sql.commit();
      writeSync(1, name + ' ');
    }
  } catch (error) {
    store.sql.rollBack();
    writeSync(2, error.code);
  }
  process.kill(process.pid, 'SIGKILL');
`;

// The log's syncs are for its header, Ana, Bo, the checkpoint, its new header and Cy. "+" fails all later ones too.
test.skipIf(lacks('strace')).for([
  ['2+', []],
  ['3', ['Ana']],
  ['3+', ['Ana']],
  ['6', ['Ana', 'Bo']],
  ['6+', ['Ana', 'Bo']],
])('when sync %s fails and a crash follows, only what was acknowledged has happened', ([when, acknowledged]) => {
  const data = scratchFolder();
  openStore(data, MIGRATIONS).close();
  const strace = ['-o', '/dev/null', '-P', `${databaseFile(data)}-wal`, '-e', `inject=/sync$:error=EIO:when=${when}`];
  const writer = [process.execPath, '--input-type=module', '--eval', WRITER, data, MIGRATIONS];
  const { stdout, stderr } = spawnSync('strace', [...strace, ...writer], { encoding: 'utf8' });
  expect([stdout.trim(), stderr]).toEqual([acknowledged.join(' '), 'SQLITE_IOERR_FSYNC']);

  const store = openStore(data, MIGRATIONS);
  const stored = NAMES.filter((name) => store.accounts.byName(name));
  store.close();
  expect(stored).toEqual(acknowledged);
});
