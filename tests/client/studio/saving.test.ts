// The page's saving, against a real host, on a line that the test can break.
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { History } from '../../../client/studio/draft/history.ts';
import { OpenDraft } from '../../../client/studio/draft/open-draft.ts';
import { startStudio } from '../../support/studio.ts';

const LINES = ['one', 'two', 'three', 'four', 'five'];
const filesOf = (lines) => ({ 'notes.map': lines.join('\n') });

async function browser(limits) {
  const ada = await startStudio({ worlds: {}, limits }).author('Ada');
  const unsaved = new Map();
  const openTabs = new Set();
  async function keep(tab, edits) {
    if (edits) unsaved.set(tab, structuredClone(edits));
    else unsaved.delete(tab);
    return true;
  }
  const stored = async (slug) => (await ada.call(`GET drafts/${slug}`)).body.files['notes.map'].split('\n');

  /** Its `line` is 'up', 'down', or 'deaf' when requests arrive and their answers are lost. */
  async function tab(slug) {
    const self = { line: 'up', notices: [] };
    async function request(method, path, content) {
      const { status, body } = self.line === 'down' ? {} : await ada.call(`${method} ${path}`, content);
      if (self.line !== 'up') return { ok: false, status: 0, error: 'No answer.' };
      return status < 300 ? { ok: true, body } : { ok: false, status, error: body.error };
    }
    const leftBehind = new Map([...unsaved].filter(([tab]) => !openTabs.has(tab)));
    const onOutsideEdit = (notice) => self.notices.push(notice);
    const options = { request, unsaved: { leftBehind, keep }, onChange() {}, onOutsideEdit };
    self.draft = new OpenDraft((await ada.call(`GET drafts/${slug}`)).body, options);
    openTabs.add(self.draft.tab);
    self.lines = () => self.draft.files['notes.map'].split('\n');
    self.type = (index, text) => self.draft.edit(filesOf(self.lines().with(index, text)));
    self.crash = () => {
      self.line = 'down';
      options.unsaved = { leftBehind, keep: async () => false };
      openTabs.delete(self.draft.tab);
      self.draft.close();
    };
    onTestFinished(self.crash);
    return self;
  }
  const create = async () => (await ada.call('POST drafts', { title: 'Notes', files: filesOf(LINES) })).body.slug;
  return { ada, tab, stored, unsaved, create, slug: await create() };
}

test('an edit saves itself, and is kept in the browser only until then', async () => {
  const { tab, stored, unsaved, slug } = await browser();
  const first = await tab(slug);
  first.type(0, 'ONE');
  expect(unsaved.size).toBe(1);
  await expect.poll(() => first.draft.status.type).toBe('saved');
  expect([(await stored(slug))[0], unsaved.size]).toEqual(['ONE', 0]);
});

test('edits to different lines in two tabs are both kept, and the second tab is told', async () => {
  const { tab, stored, slug } = await browser();
  const [first, second] = [await tab(slug), await tab(slug)];
  first.type(0, 'ONE');
  await first.draft.save();
  second.type(4, 'FIVE');
  await second.draft.save();
  await first.draft.refresh();
  expect([await stored(slug), first.lines()]).toEqual(Array(2).fill(['ONE', 'two', 'three', 'four', 'FIVE']));
  expect(second.notices).toEqual([expect.stringContaining('another tab')]);
});

test.for([
  ['mine', 'second', 'first'],
  ['theirs', 'first', 'second'],
])('a clash waits for a choice, and with %s the other side becomes a draft', async ([side, kept, copied]) => {
  const { ada, tab, stored, slug } = await browser();
  const [first, second] = [await tab(slug), await tab(slug)];
  first.type(0, 'first');
  await first.draft.save();
  second.type(0, 'second');
  expect(await second.draft.save()).toBe(false);
  expect([second.draft.status.type, (await stored(slug))[0]]).toEqual(['conflict', 'first']);
  await Promise.all([second.draft.settle(side, 'Other'), second.draft.settle(side, 'Other')]);
  await second.draft.save();
  expect([(await stored(slug))[0], (await stored('other'))[0]]).toEqual([kept, copied]);
  expect((await ada.call('GET drafts')).body).toHaveLength(2);
});

test('a clash stays open if there is no room for the other side', async () => {
  const { tab, slug } = await browser({ maxDrafts: 1 });
  const [first, second] = [await tab(slug), await tab(slug)];
  first.type(0, 'first');
  await first.draft.save();
  second.type(0, 'second');
  await second.draft.save();
  expect(await second.draft.settle('theirs', 'Other')).toContain('limit');
  expect([second.draft.status.type, second.lines()[0]]).toEqual(['conflict', 'second']);
});

test('a save whose answer was lost is no clash, even after more typing and a reload', async () => {
  const { tab, stored, slug } = await browser();
  const first = await tab(slug);
  first.line = 'deaf';
  first.type(0, 'O');
  await first.draft.save();
  first.type(0, 'ONE');
  await first.draft.save();
  first.crash();
  expect(await (await tab(slug)).draft.save()).toBe(true);
  expect((await stored(slug))[0]).toBe('ONE');
});

test('an edit to a draft that was deleted elsewhere brings it back', async () => {
  const { ada, tab, stored, slug } = await browser();
  const first = await tab(slug);
  await ada.call(`DELETE drafts/${slug}`);
  first.type(0, 'ONE');
  await first.draft.save();
  expect((await stored(slug))[0]).toBe('ONE');
});

test('an edit that is too large is refused by name, and the next that fits is saved', async () => {
  const { tab, slug } = await browser({ maxDraftBytes: 100 });
  const first = await tab(slug);
  first.type(0, 'x'.repeat(200));
  await first.draft.save();
  expect(first.draft.status).toEqual({ type: 'refused', why: expect.stringContaining('100') });
  first.type(0, 'x');
  expect(await first.draft.save()).toBe(true);
});

test('whatever two tabs and their lines do, the last edit of each ends on the server', async () => {
  const { tab, stored, create, unsaved } = await browser({ maxDrafts: 1000 });
  const move = fc.tuple(fc.nat(1), fc.constantFrom('type', 'type', 'save', 'save', 'up', 'down', 'deaf', 'crash'));
  const property = fc.asyncProperty(fc.array(move, { minLength: 8, maxLength: 14 }), async (moves) => {
    unsaved.clear();
    const slug = await create();
    const tabs = [await tab(slug), await tab(slug)];
    const expected = [...LINES];
    for (const [step, [who, act]] of moves.entries()) {
      const { type, draft, crash } = tabs[who] ?? {};
      if (!draft) continue;
      if (act === 'type') {
        expected[who * 4] = `edit ${step}`;
        type(who * 4, expected[who * 4]);
      } else if (act === 'save') await draft.save();
      else if (act === 'crash') tabs[who] = crash();
      else tabs[who].line = act;
    }
    for (const each of tabs) each?.crash();
    expect(await (await tab(slug)).draft.save()).toBe(true);
    expect(await stored(slug)).toEqual(expected);
  });
  await fc.assert(property, { seed: 17, numRuns: 30 });
});

test('a run of typing in one field is undone at once, and an edit ends what can be redone', () => {
  const history = new History();
  history.record('', 'name', 0);
  history.record('a', 'name', 100);
  history.record('ab', 'text', 200);
  history.record('abc', 'text', 9000);
  expect([history.step('undo', 'abcd'), history.step('undo', 'abc'), history.step('undo', 'ab')]).toEqual([
    'abc',
    'ab',
    '',
  ]);
  expect(history.step('redo', '')).toBe('ab');
  history.record('ab');
  expect(history.canRedo).toBe(false);
});
