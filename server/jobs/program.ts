// Which files a job's process runs, and which it may read.

import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Confinement } from './lanes.ts';

const IS_FROM_SOURCE = extname(import.meta.url) === '.ts';
const OWN_ROOT = new URL('../', import.meta.url);
const BUILT_ROOT = IS_FROM_SOURCE ? new URL('../dist/server/', OWN_ROOT) : OWN_ROOT;
/** Node renamed this flag in 22.13, and dropped the old name in 24. */
const PERMISSION_FLAG = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

const { resolve } = createRequire(import.meta.url);

/** `module` has no extension. A confined process always runs the build, as a compiler could not work inside it. */
export function fileOf(module: URL, confinement: Confinement | undefined): URL {
  if (IS_FROM_SOURCE && !confinement) return new URL(`${module.href}.ts`);
  return new URL(`${module.href.replace(OWN_ROOT.href, () => BUILT_ROOT.href)}.js`);
}

export function flagsFor(confinement: Confinement | undefined): string[] {
  if (!confinement) return IS_FROM_SOURCE ? ['--import', pathToFileURL(resolve('tsx')).href] : [];
  const code = confinement.folders.map((folder) => fileURLToPath(new URL(folder, BUILT_ROOT)));
  const packages = confinement.packages.flatMap((name) => [
    dirname(resolve(`${name}/package.json`)),
    // Node 22 also needs leave to look in each place where the package might have been.
    ...code
      .flatMap((folder) => createRequire(join(folder, 'any')).resolve.paths(name) ?? [])
      .map((path) => join(path, name)),
  ]);
  const folders = [...new Set([fileURLToPath(new URL('jobs', BUILT_ROOT)), ...code, ...packages])];
  return [PERMISSION_FLAG, ...folders.map((folder) => `--allow-fs-read=${join(folder, '*')}`)];
}
