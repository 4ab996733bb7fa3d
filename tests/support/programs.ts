// Finds the outside programs that some tests drive, and skips those tests where a program is missing.
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Debian keeps TinTin++ in its games folder, which is often not on the PATH. */
const FOLDERS = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];

function isExecutable(path: string) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The path of the first of these programs that is installed. */
export function findProgram(...names: string[]) {
  return names.flatMap((name) => FOLDERS.map((folder) => join(folder, name))).find(isExecutable);
}

/**
 * For `describe.skipIf(lacks('tmux'))`. An array lists other names for one program. It prints what is missing, or
 * throws if RUSHLIGHT_TEST_NO_SKIPS is set.
 */
export function lacks(...programs: (string | string[])[]) {
  const missing = programs.map((names) => [names].flat()).filter((names) => !findProgram(...names));
  if (missing.length === 0) return false;
  const list = missing.map((names) => names.join(' or ')).join(', ');
  if (process.env.RUSHLIGHT_TEST_NO_SKIPS) throw new Error(`RUSHLIGHT_TEST_NO_SKIPS is set, but missing: ${list}`);
  process.stderr.write(`Skipping the tests that need what is not installed: ${list}\n`);
  return true;
}
