import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { BUILT_CLIENT } from '../../server/cli/paths.ts';

const read = (file) => readFileSync(join(BUILT_CLIENT, file));
const linked = () => [...`${read('index.html')}`.matchAll(/(?:src|href)="([^"]*)"/g)].map(([, address]) => address);

it('sends a player under 100 KB gzipped', () => {
  const files = new Set(['index.html', ...linked()]);
  for (const file of files) {
    // Other pages come by `import()`, and are not counted.
    for (const [, name] of `${read(file)}`.matchAll(/(?:from|import)\s*["`]\.\/([^"`]+\.js)/g))
      files.add(`./assets/${name}`);
  }
  expect([...files]).toContainEqual(expect.stringMatching(/\.js$/));
  expect([...files].reduce((sum, file) => sum + gzipSync(read(file)).length, 0)).toBeLessThan(100_000);
});

it('refers to its files by relative addresses, so that a proxy may serve it under any path', () => {
  expect(new Set(linked().map((address) => address.replace(/[^/]*$/, '')))).toEqual(new Set(['./assets/']));
});

it('has no lookbehind, which would keep Safari before 16.4 from reading the whole file', () => {
  const scripts = readdirSync(join(BUILT_CLIENT, 'assets')).filter((name) => name.endsWith('.js'));
  expect(scripts.length).toBeGreaterThan(2);
  expect(scripts.filter((name) => /\(\?<[=!]/.test(read(`assets/${name}`)))).toEqual([]);
});
