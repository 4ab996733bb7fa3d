import { describe, expect, test } from 'vitest';
import { knowsWord } from '../../server/stories/dictionary.ts';
import { looksLikeStory, readStoryFile } from '../../server/stories/story-file.ts';
import { lacks } from '../support/programs.ts';
import { blorb, ferry } from '../support/stories.ts';

const changed = (bytes, at, value) => Object.assign(Buffer.from(bytes), { [at]: value });

describe.skipIf(lacks('inform6'))("a story's file", () => {
  test('is told by its content, and other binary files are not taken for one', () => {
    expect([ferry(3), blorb(ferry()), Buffer.from('Glul')].map((bytes) => looksLikeStory('x', bytes))).toEqual([
      true,
      true,
      true,
    ]);
    expect([Buffer.alloc(64, 5), Buffer.from('{"rooms":{}}')].map((bytes) => looksLikeStory('x', bytes))).toEqual([
      false,
      false,
    ]);
  });

  test("gives a Blorb's title, author, blurb and cover, and the same hash as the bare story", () => {
    const about =
      '<title>Salt &amp; Tar</title><author>Ana</author><description>Cross.<br/>Or &#8220;not&#x201d;.</description>';
    const story = readStoryFile(blorb(ferry(), { about }));
    expect(story).toMatchObject({
      title: 'Salt & Tar',
      blurb: 'By Ana. Cross. Or “not”.',
      hash: readStoryFile(ferry()).hash,
    });
    expect(Buffer.from(story.picture).toString('latin1')).toBe('\x89PNG');
  });

  test.each([
    ['cut short', () => ferry().subarray(0, 2000), 'truncated: it has 2,000 of its'],
    ['cut in its header', () => ferry().subarray(0, 30), 'truncated'],
    ['with a changed byte', () => changed(ferry(), 2000, ferry()[2000] ^ 1), 'checksum'],
    ['with a wild header', () => changed(ferry(), 8, 0xff), 'points outside'],
    ['that is empty', () => Buffer.alloc(0), 'not a Z-machine story'],
    ['of version 6', () => changed(ferry(), 0, 6), 'version 6'],
    ['for Glulx', () => Buffer.from('Glul\0\x03\x01\x02'), 'Glulx'],
    ['for Glulx, in a Blorb', () => blorb(Buffer.from('Glul'), { type: 'GLUL' }), 'Glulx'],
    ['in a Blorb that is cut short', () => blorb(ferry()).subarray(0, 900), 'Blorb is truncated'],
  ])('is refused by name: one %s', (_, bytes, reason) => {
    expect(readStoryFile(bytes()).message).toContain(reason);
  });

  test.each([3, 5, 8])('has a dictionary that can be read in version %i', (version) => {
    const story = readStoryFile(ferry(version));
    const known = ['shout', 'inventory', 'n', 'x', 'invite', 'look-in', 'invented'].filter((word) =>
      knowsWord(story, word),
    );
    expect(known).toEqual(['shout', 'inventory', 'n', ...(version === 3 ? ['invented'] : [])]);
  });
});
