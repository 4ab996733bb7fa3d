import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pino from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Catalogue } from '../../server/catalogue/catalogue.ts';
import { Readings } from '../../server/catalogue/readings.ts';
import { surveyDisk } from '../../server/formats/disk.ts';
import { JobRunner } from '../../server/jobs/job-runner.ts';
import { SAMPLES } from '../formats/support.ts';
import { scratchFolder } from '../support/files.ts';
import { startJobs } from '../support/jobs.ts';
import { MILL } from '../support/worlds.ts';

const LIMITS = { loadSeconds: 600, loadMebibytes: 1024 };
const titled = (title) => JSON.stringify({ ...MILL, title });

async function startCatalogue(root, limits = {}) {
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(JSON.parse(line).msg) });
  const catalogue = new Catalogue({ root, log, jobs: startJobs({ ...LIMITS, ...limits }), rescanSeconds: 0.05 });
  onTestFinished(() => catalogue.stop());
  await catalogue.start();
  const titles = () => Object.fromEntries(catalogue.listings.map(({ worldId, title }) => [worldId, title]));
  return { catalogue, logged, titles };
}

test('it follows new, changed and deleted files, and reads each version once', async () => {
  const reads = vi.spyOn(JobRunner.prototype, 'run');
  const root = scratchFolder({ 'a.json': titled('A'), 'b.json': titled('B'), 'README.md': 'Ours.' });
  const { titles } = await startCatalogue(root);
  expect(titles()).toEqual({ a: 'A', b: 'B' });

  mkdirSync(join(root, 'Horn'));
  for (const [name, list] of Object.entries(SAMPLES.events.content)) {
    writeFileSync(join(root, 'Horn', `${name}.json`), JSON.stringify(list));
  }
  await expect.poll(titles).toEqual({ a: 'A', b: 'B', horn: 'Horn' });
  writeFileSync(join(root, 'Horn.rules.json'), '{"title": "Toot"}');
  writeFileSync(join(root, 'a.rules.json'), '{"title": "Amended"}');
  await expect.poll(titles).toEqual({ a: 'Amended', b: 'B', horn: 'Toot' });
  rmSync(join(root, 'a.json'));
  await expect.poll(titles).toEqual({ b: 'B', horn: 'Toot' });
  expect(reads.mock.calls.filter(([, , [file]]) => /b\.json|README/.test(file))).toHaveLength(2);
});

test('a broken edit is kept with its diagnostics, beside the last good version, until it is mended', async () => {
  const root = scratchFolder({ 'ana/mill.json': titled('Good'), 'never.map': {} });
  const { catalogue, titles } = await startCatalogue(root);
  const faults = () =>
    catalogue.broken.map(({ worldId, diagnostics: [{ file, code }] }) => `${worldId} ${file} ${code}`);
  const NEVER = 'never never.map unknown-format';
  expect(faults()).toEqual([NEVER]);

  for (const [text, code] of [
    ['{"rooms": ', 'json-syntax'],
    ['{}', 'unknown-format'],
  ]) {
    writeFileSync(join(root, 'ana/mill.json'), text);
    await expect.poll(faults).toEqual([NEVER, `ana-mill ana/mill.json ${code}`]);
    expect(titles()).toEqual({ 'ana-mill': 'Good' });
  }
  writeFileSync(join(root, 'ana/mill.json'), titled('Mended'));
  await expect.poll(titles).toEqual({ 'ana-mill': 'Mended' });
  expect(faults()).toEqual([NEVER]);
});

test('a file past the cap on memory is refused by name, and the others are served', async () => {
  const root = scratchFolder({ 'a.json': `[${'0,'.repeat(3_000_000)}0]`, 'b.json': titled('B') });
  const { logged, titles } = await startCatalogue(root, { loadMebibytes: 96 });
  expect(titles()).toEqual({ b: 'B' });
  expect(logged).toContain(`${join(root, 'a.json')}:1:1: Reading this world passes the limit of 96 MiB of memory.`);
  writeFileSync(join(root, 'c.json'), titled('C'));
  await expect.poll(titles).toEqual({ b: 'B', c: 'C' });
});

test('a file past the cap on time is refused by name', async () => {
  const root = scratchFolder({ 'zeros.map': `[${'0,'.repeat(3_000_000)}0]` });
  const { worlds } = await new Readings(startJobs({ loadSeconds: 0.01 })).update(surveyDisk(root), []);
  expect(worlds[0].reading.diagnostics).toMatchObject([
    { code: 'too-costly', file: join(root, 'zeros.map'), message: expect.stringContaining('0.01 seconds') },
  ]);
});

test('a change behind a link is found, though other links lead in a circle', async () => {
  const root = scratchFolder();
  const elsewhere = scratchFolder();
  symlinkSync(join(elsewhere, 'later.json'), join(root, 'mill.json'));
  symlinkSync(root, join(root, 'again'));
  const { titles } = await startCatalogue(root);
  writeFileSync(join(elsewhere, 'later.json'), titled('Later'));
  await expect.poll(titles).toEqual({ mill: 'Later' });
});

test('an edit that is made while no process can be started is tried again', async () => {
  const root = scratchFolder({ 'mill.json': titled('Before') });
  const { logged, titles } = await startCatalogue(join(root, 'mill.json'));
  vi.spyOn(JobRunner.prototype, 'run').mockRejectedValueOnce(new Error('spawn EMFILE'));
  writeFileSync(join(root, 'mill.json'), titled('After'));
  await expect.poll(titles).toEqual({ mill: 'After' });
  expect(logged).toContainEqual(expect.stringContaining('EMFILE'));
});

test('a file that could not be opened is tried again, though its stamp is the same', async () => {
  const root = scratchFolder({ 'mill.txt': titled('Mill') });
  const survey = surveyDisk(root);
  const readings = new Readings(startJobs(LIMITS));
  rmSync(join(root, 'mill.txt'));
  expect((await readings.update(survey, [])).worlds).toEqual([]);
  expect(readings.retryMs()).toBeLessThanOrEqual(1000);

  writeFileSync(join(root, 'mill.txt'), titled('Mill'));
  await expect.poll(async () => (await readings.update(survey, [])).worlds).toHaveLength(1);
  expect(readings.retryMs()).toBeUndefined();
});
