import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { BUILT_CLIENT } from '../../server/cli/paths.ts';

it('is under 100 KB gzipped', () => {
  const files = readdirSync(BUILT_CLIENT, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const sizes = files.map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length);
  expect(files.map(({ name }) => name)).toContainEqual(expect.stringMatching(/\.js$/));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);
});

it('refers to its files by relative addresses, so that a proxy may serve it under any path', () => {
  const page = readFileSync(join(BUILT_CLIENT, 'index.html'), 'utf8');
  const folders = [...page.matchAll(/(?:src|href)="([^"]*?)[^"/]*"/g)].map(([, folder]) => folder);
  expect(new Set(folders)).toEqual(new Set(['./assets/']));
});
