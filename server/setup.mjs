// Installs and builds whatever is missing or out of date. It is plain JavaScript because it runs before any of that.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILT = 'dist/.built';
const INSTALLED = 'node_modules/.package-lock.json';
const SOURCES = ['server', 'client', 'tsconfig.json', INSTALLED];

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
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

function build() {
  rmSync('dist', { recursive: true, force: true });
  run('npm exec --no -- tsc');
  if (existsSync('client/index.html')) run('npm exec --no -- vite build client --logLevel warn');
  chmodSync('dist/server/cli/main.js', 0o755);
  writeFileSync(BUILT, '');
}

process.chdir(join(dirname(fileURLToPath(import.meta.url)), '..'));
// npm runs this with --installed at the end of an install, and before the first `npx rushlight`.
const mode = process.argv[2];
if (!existsSync('node_modules/typescript') || (!mode && modifiedMs(INSTALLED) < modifiedMs('package-lock.json'))) {
  run('npm install --no-save --include=dev --no-audit --no-fund');
}
if (mode === '--build' || modifiedMs(BUILT) < Math.max(...SOURCES.map(modifiedMs))) build();
