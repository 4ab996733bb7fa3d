import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { resolveLimits } from '../../server/host/contract/limits.ts';
import { PastLimit, TooManyWaiting } from '../../server/jobs/errors.ts';
import { settingsOf } from '../../server/jobs/lanes.ts';
import { scratchFolder } from '../support/files.ts';
import { startJobs } from '../support/jobs.ts';

const SAMPLE_JOBS = `
  import { getHeapStatistics } from 'node:v8';
  const heapMebibytes = () => getHeapStatistics().heap_size_limit / 2 ** 20;
  export const describe = () => ({ pid: process.pid, env: process.env, heapMebibytes: heapMebibytes() });
  export const echo = async (value) => value;
  export const fail = () => { throw new Error('No good.'); };
  export const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  export function hoard(mebibytes) {
    const kept = [];
    while (kept.length < mebibytes * 16) kept.push(Array(8192).fill(0.5));
    return kept.length / 16;
  }`;

function start(limits = {}) {
  const jobs = startJobs({ loadSeconds: 600, draftSeconds: 600, ...limits });
  const folder = scratchFolder({
    'sample.js': SAMPLE_JOBS,
    'sample.ts': SAMPLE_JOBS,
    'package.json': { type: 'module' },
  });
  const url = pathToFileURL(join(folder, 'sample'));
  const run = (name, args = [], { lane = 'worlds', ...options } = {}) => jobs.run({ url, lane }, name, args, options);
  const failureOf = (...job) => run(...job).catch((error) => error);
  return { jobs, run, failureOf };
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('jobs share a process, which outlives an error, and ends when it has nothing to do', async () => {
  const { run } = start();
  const value = new Map([['bytes', new Uint8Array([1, 2])]]);
  const [before, echoed, failure, after] = await Promise.allSettled([
    run('describe'),
    run('echo', [value]),
    run('fail'),
    run('describe'),
  ]);
  expect([echoed.value, failure.reason.message, after.value.pid]).toEqual([value, 'No good.', before.value.pid]);
  await expect.poll(() => isAlive(before.value.pid)).toBe(false);
  expect(await run('echo', [1])).toBe(1);
});

test("the server's environment neither reaches a job nor lifts its cap", async () => {
  vi.stubEnv('RUSHLIGHT_PASSPHRASE', 'swordfish').stubEnv('NODE_OPTIONS', '--max-old-space-size=4000');
  onTestFinished(() => vi.unstubAllEnvs());
  const { env, heapMebibytes } = await start({ loadMebibytes: 100 }).run('describe');
  expect(JSON.stringify(env)).not.toMatch(/swordfish|NODE_OPTIONS/);
  expect(heapMebibytes).toBeLessThan(110);
});

test('a job that passes its deadline is refused by name, and holds up neither its own lane nor another', async () => {
  const { run, failureOf } = start({ loadSeconds: 0.01 });
  const failure = await failureOf('hang');
  expect(failure).toBeInstanceOf(PastLimit);
  expect(failure.message).toBe('Reading this world passes the limit of 0.01 seconds.');
  expect(await failureOf('hang')).toBeInstanceOf(PastLimit);

  void failureOf('hang', [], { lane: 'checks' });
  expect(await run('echo', [1], { lane: 'drafts' })).toBe(1);
});

test("a job that outgrows its lane's share of the budget runs again with more, up to a limit that is named", async () => {
  const { run, failureOf } = start({ jobMebibytes: 576 });
  expect((await run('describe')).heapMebibytes).toBeLessThan(60);
  const idle = await run('describe', [], { lane: 'hints' });
  expect(await run('hoard', [100])).toBe(100);
  // An idle process gave its memory back meanwhile.
  expect((await run('describe', [], { lane: 'hints' })).pid).not.toBe(idle.pid);
  const failure = await failureOf('hoard', [400]);
  expect(failure).toBeInstanceOf(PastLimit);
  expect(failure.message).toContain('199 MiB of memory');
});

test('the heaps of all lanes together keep within the budget', () => {
  const limits = resolveLimits({ jobMebibytes: 832 });
  const lanes = ['worlds', 'opening', 'drafts', 'quickChecks', 'checks', 'hints', 'turns', 'longTurns', 'database'].map(
    (lane) => settingsOf(lane, limits),
  );
  const largest = Math.max(...lanes.map(({ overflow }) => overflow.mebibytes));
  expect(lanes.reduce((sum, { usual }) => sum + usual.mebibytes, largest)).toBeLessThanOrEqual(832);
});

test.for(['SIGKILL', 'SIGTERM', 'SIGABRT'])(
  'a process that is sent %s proves nothing about its job',
  async (signal) => {
    const { run, failureOf } = start();
    const [described, failed] = [run('describe'), failureOf('hang')];
    process.kill((await described).pid, signal);
    expect(await failed).not.toBeInstanceOf(PastLimit);
    expect((await failed).message).toContain(signal);
    expect(await run('echo', [1])).toBe(1);
  },
);

test('a process that cannot start, or is stopped, proves nothing about its job', async () => {
  const starved = await start({ loadMebibytes: 1 }).failureOf('echo');
  expect([starved instanceof Error, starved instanceof PastLimit]).toEqual([true, false]);
  const { jobs, failureOf } = start();
  const failures = Promise.all([failureOf('hang'), failureOf('echo')]);
  jobs.stop();
  expect((await failures).map(String)).toEqual(Array(2).fill('Error: The job runner has been stopped.'));
});

test('cancelling a job that has begun ends it, and the next one runs', async () => {
  const { run, failureOf } = start();
  const stopper = new AbortController();
  const [described, failed] = [run('describe'), failureOf('hang', [], { signal: stopper.signal })];
  const { pid } = await described;
  const next = run('describe');
  stopper.abort('Not wanted');
  expect(await failed).toBe('Not wanted');
  expect((await next).pid).not.toBe(pid);
});

test('each asker may have only so many jobs waiting', async () => {
  const { failureOf } = start({ maxWaitingDraftRequests: 2 });
  const outcomes = await Promise.all(
    [1, 1, 1, 1, 2].map((asker) => failureOf('echo', [asker], { lane: 'drafts', asker })),
  );
  expect(outcomes).toEqual([1, 1, 1, expect.any(TooManyWaiting), 2]);
  expect(outcomes[3].message).toContain('2 requests waiting');
});
