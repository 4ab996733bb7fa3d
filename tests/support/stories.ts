// The tests' own Z-machine story, compiled with Inform, and Frotz to compare with. Nothing here needs the test runner.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './programs.ts';

const SOURCES = join(import.meta.dirname, '../fixtures/stories');
const compiled = new Map();

/** The bytes of one of the stories in the fixtures, for one version of the Z-machine. */
export function compile(source, version) {
  const key = `${source} ${version}`;
  if (!compiled.has(key)) {
    const folder = mkdtempSync(join(tmpdir(), 'rushlight-story-'));
    const file = join(folder, 'story');
    execFileSync(findProgram('inform6'), [`-v${version}`, '-~S', '-e', join(SOURCES, source), file]);
    compiled.set(key, readFileSync(file));
    rmSync(folder, { recursive: true });
  }
  return Buffer.from(compiled.get(key));
}

export const ferry = (version = 5) => compile('ferry.inf', version);

/** What Frotz prints for these lines, on a screen so wide that nothing is wrapped. */
export function frotz(file, lines, cwd) {
  const input = `${lines.join('\n')}\n`;
  return execFileSync(findProgram('dfrotz'), ['-m', '-q', '-w', '200', file], {
    input,
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

const word = (number) => Buffer.from(Uint32Array.of(number).buffer).reverse();
const chunk = (type, data) =>
  Buffer.concat([Buffer.from(type), word(data.length), data, Buffer.alloc(data.length % 2)]);

/** A Blorb of a story, with an iFiction record and a cover. */
export function blorb(code, { type = 'ZCOD', about = '', picture = Buffer.from('\x89PNG', 'latin1') } = {}) {
  const [story, cover] = [chunk(type, code), chunk('PNG ', picture)];
  const start = 12 + 8 + 4 + 2 * 12;
  const index = [
    word(2),
    Buffer.from('Exec'),
    word(0),
    word(start),
    Buffer.from('Pict'),
    word(1),
    word(start + story.length),
  ];
  const rest = [chunk('Fspc', word(1)), chunk('IFmd', Buffer.from(`<ifindex><story>${about}</story></ifindex>`))];
  return chunk(
    'FORM',
    Buffer.concat([Buffer.from('IFRS'), chunk('RIdx', Buffer.concat(index)), story, cover, ...rest]),
  );
}
