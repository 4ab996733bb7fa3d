// Installs and builds whatever is missing or out of date. It is plain JavaScript because it runs before any of that.
import './cli/node-version.mjs';
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT = 'dist/.built';
const INSTALLED = 'node_modules/.package-lock.json';
const SOURCES = ['server', 'client', 'tsconfig.json', 'command.config.ts', INSTALLED];

/** npm hands its flags down as variables, but whatever it was asked to do, the work here is on this folder. */
const CHILD_ENV = {
  ...process.env,
  npm_config_global: 'false',
  npm_config_location: 'project',
  npm_config_dry_run: 'false',
  RUSHLIGHT_SETTING_UP: '1',
};

/** @type {(path: string) => number} */
function modifiedMs(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => modifiedMs(join(path, name))));
}

/**
 * Standard output is kept for the command that follows, whose lines scripts read.
 * @type {(command: string) => void}
 */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2], env: CHILD_ENV });
  if (status !== 0) process.exit(status ?? 1);
}

/** False if its native part was never built, or was built for another major version of Node. */
function sqliteLoads() {
  try {
    const Database = createRequire(import.meta.url)('better-sqlite3');
    new Database(':memory:').close();
    return true;
  } catch {
    return false;
  }
}

function build() {
  rmSync('dist', { recursive: true, force: true });
  run('npm exec --no -- tsc');
  run('npm exec --no -- vite build --config command.config.ts --logLevel warn');
  if (existsSync('client/index.html')) run('npm exec --no -- vite build client --logLevel warn');
  chmodSync('dist/server/cli/main.js', 0o755);
  writeFileSync(BUILT, '');
}

// npm runs this with --installed at the end of an install, the one below included, and before a first `npx rushlight`.
if (process.env.RUSHLIGHT_SETTING_UP) process.exit();
const mode = process.argv[2];
process.chdir(join(dirname(fileURLToPath(import.meta.url)), '..'));
if (!existsSync('node_modules/typescript') || (!mode && modifiedMs(INSTALLED) < modifiedMs('package-lock.json'))) {
  run('npm install --no-save --include=dev --no-audit --no-fund');
}
if (mode !== '--build' && !sqliteLoads()) {
  console.error(`Building SQLite for Node ${process.versions.node}, which may take a few minutes.`);
  run('npm rebuild better-sqlite3');
}
if (mode === '--build' || modifiedMs(BUILT) < Math.max(...SOURCES.map(modifiedMs))) build();
