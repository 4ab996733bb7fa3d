import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { flattened } from '../../server/protocol/blocks.ts';
import { readStoryFile } from '../../server/stories/story-file.ts';
import { StoryRunner } from '../../server/stories/story-runner.ts';
import { startHost } from '../support/host.ts';
import { startJobs } from '../support/jobs.ts';
import { lacks } from '../support/programs.ts';
import { compile, ferry } from '../support/stories.ts';

/** Stands for a story that has broken out of the interpreter, and can run any code in its process. */
const INTRUDER = `
  import { spawnSync } from 'node:child_process';
  import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
  const outcomeOf = (act) => { try { act(); return 'done'; } catch (error) { return error.code; } };
  export const tryAll = (data) => ({
    read: outcomeOf(() => readFileSync(data + '/rushlight.db')),
    list: outcomeOf(() => readdirSync(data)),
    write: outcomeOf(() => writeFileSync(data + '/planted', '')),
    start: outcomeOf(() => spawnSync(process.execPath, ['--version'])),
    secret: process.env.RUSHLIGHT_PASSPHRASE,
  });`;

test.each(['turns', 'longTurns'])(
  'a process of the lane %s cannot reach the data folder, or any secret',
  async (lane) => {
    vi.stubEnv('RUSHLIGHT_PASSPHRASE', 'sesame');
    onTestFinished(() => vi.unstubAllEnvs());
    const { data, jobs } = startHost();
    expect(existsSync(join(data, 'rushlight.db'))).toBe(true);
    // The runner adds an extension, which the comment at the end takes in.
    const url = new URL(`data:text/javascript,${encodeURIComponent(`${INTRUDER}//`)}`);
    const denied = 'ERR_ACCESS_DENIED';
    expect(await jobs.run({ url, lane }, 'tryAll', [data])).toEqual({
      read: denied,
      list: denied,
      write: denied,
      start: denied,
    });
  },
);

describe.skipIf(lacks('inform6'))('the interpreter', () => {
  test("never puts a story's own characters into the code that it generates", async () => {
    const runner = new StoryRunner(startJobs());
    const bytes = compile('quoting.inf', 5);
    const { position } = await runner.begin(readStoryFile(bytes), 1);
    expect(flattened(position.passage)).toBe('the sum is ?+6*7+?\n');
  });

  test.each(['echoing.inf', 'straying.inf', 'unwinding.inf'])(
    'stops %s, whose one step would never end',
    async (source) => {
      const story = readStoryFile(compile(source, 5));
      expect(await new StoryRunner(startJobs()).begin(story, 1)).toEqual({ reason: 'The story crashed.' });
    },
  );

  test('gives the same turn from the same position, whatever other games it has played between', async () => {
    const runner = new StoryRunner(startJobs());
    const story = readStoryFile(ferry());
    const [first, other] = [await runner.begin(story, 1), await runner.begin(story, 2)];
    expect(other.position.passage).not.toEqual(first.position.passage);
    const rolled = await runner.play(story, first.position, 'roll');
    for (const line of ['roll', 'menu', 'plunge', 'babble', 'drown']) await runner.play(story, other.position, line);
    expect(await runner.play(story, first.position, 'roll')).toEqual(rolled);
    expect(await new StoryRunner(startJobs()).play(story, first.position, 'roll')).toEqual(rolled);
  });
});
