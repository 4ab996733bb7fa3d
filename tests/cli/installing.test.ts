// The parts of installing that need no registry. The routes themselves are listed in docs/hosting.md.
import { execFile } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files.ts';
import { ROOT } from '../support/process.ts';

const run = promisify(execFile);

/** Records each call. Like npm, it runs `prepare` after an install; unlike npm, it gives up at a depth of three. */
const NPM = `#!/bin/sh
echo "$1 global=$npm_config_global" >> calls
case "$*" in
  install*) [ "$(wc -l < calls)" -lt 3 ] && node server/setup.mjs --installed ;;
  *tsc) mkdir -p dist/server/cli && touch dist/server/cli/main.js ;;
esac
`;

async function npmCallsOfSetup(files, args, env = {}) {
  const clone = scratchFolder({
    ...files,
    'bin/npm': NPM,
    'server/setup.mjs': readFileSync(join(ROOT, 'server/setup.mjs')),
    'server/cli/node-version.mjs': readFileSync(join(ROOT, 'server/cli/node-version.mjs')),
  });
  chmodSync(join(clone, 'bin/npm'), 0o755);
  const PATH = join(clone, 'bin') + delimiter + process.env.PATH;
  await run(process.execPath, [join(clone, 'server/setup.mjs'), ...args], { env: { ...process.env, ...env, PATH } });
  return readFileSync(join(clone, 'calls'), 'utf8').trimEnd().split('\n');
}

/** The compiler, and then the bundler. */
const BUILD = ['exec global=false', 'exec global=false'];
const WORKING_SQLITE = { 'node_modules/better-sqlite3/index.js': 'module.exports = class { close() {} };' };

test('a global install of a fresh clone installs its dependencies once, in the clone', async () => {
  expect(await npmCallsOfSetup(WORKING_SQLITE, ['--installed'], { npm_config_global: 'true' })).toEqual([
    'install global=false',
    ...BUILD,
  ]);
});

test('npm start rebuilds SQLite when it does not load, and only then', async () => {
  const installed = { 'node_modules/typescript/index.js': '' };
  const stale = { 'node_modules/better-sqlite3/index.js': 'throw new Error("NODE_MODULE_VERSION");' };
  expect(await npmCallsOfSetup({ ...installed, ...stale }, [])).toContain('rebuild global=false');
  expect(await npmCallsOfSetup({ ...installed, ...WORKING_SQLITE }, [])).toEqual(BUILD);
});

test.for([
  ['is missing', {}],
  ['cannot be loaded', { 'node_modules/better-sqlite3/build/Release/better_sqlite3.node': 'For another Node.' }],
])("when SQLite's native part %s, one sentence gives the cure", async ([, files]) => {
  const folder = scratchFolder(files);
  const sqlite = 'node_modules/better-sqlite3';
  for (const path of ['package.json', 'dist/server', `${sqlite}/package.json`, `${sqlite}/lib`]) {
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  }
  for (const name of readdirSync(join(ROOT, 'node_modules'))) {
    const link = join(folder, 'node_modules', name);
    if (!existsSync(link)) symlinkSync(join(ROOT, 'node_modules', name), link);
  }
  const args = ['dist/server/cli/main.js', 'serve', '--maps', join(ROOT, 'maps'), '--port', '0', '--telnet-port', '0'];
  await expect(run(process.execPath, args, { cwd: folder, timeout: 30_000 })).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^rushlight: SQLite has not been built .* npm run install --prefix ".*sqlite3"\n$/),
  });
});
