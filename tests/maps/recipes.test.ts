// Plays each recipe in docs/recipes.md as its table says.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadFiles, playing } from '../formats/support.ts';
import { ROOT } from '../support/process.ts';
import { sit } from '../support/table.ts';

const [opening, ...sections] = readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8').split('\n## ');
const jsonIn = (text) => /```json\n(.*?)```/s.exec(text)[1];

test.each(sections.map((section) => [section.split('\n')[0], section]))('%s', (_, section) => {
  const loaded = loadFiles({ 'farm.json': jsonIn(opening), 'farm.rules.json': `{${jsonIn(section)}}` });
  expect(loaded.diagnostics).toEqual([]);
  const ana = playing(loaded);
  const rows = [...section.matchAll(/^\| (~ )?(Bo: )?`(.*)` \| (.*) \|$/gm)];
  expect(rows.length).toBeGreaterThan(1);
  let bo = null;
  for (const [, isRefused, isBo, line, text] of rows) {
    if (isBo) bo ??= sit(ana.game, 'Bo');
    const output = (isBo ? bo : ana).play(line);
    expect(output, line).toMatchObject({ ok: !isRefused, text: expect.stringContaining(text) });
  }
});
