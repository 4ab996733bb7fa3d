// Where the package's own files are, whether it runs from source, from dist/ or installed.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function packageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) ? folder : packageRoot(dirname(folder));
}

const ROOT = packageRoot(dirname(fileURLToPath(import.meta.url)));

export const BUNDLED_MAPS = join(ROOT, 'maps');
export const MIGRATIONS = join(ROOT, 'migrations');
export const BUILT_CLIENT = join(ROOT, 'dist', 'client');
export const VERSION: string = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;
