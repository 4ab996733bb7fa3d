import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { messageText } from '../../../server/protocol/blocks.ts';
import { Screen } from '../../../server/transport/presentation/screen.ts';
import { PLAIN, styleOf } from '../../../server/transport/presentation/style.ts';
import { toAscii, typeset } from '../../../server/transport/presentation/typeset.ts';
import { wrapLine } from '../../../server/transport/presentation/wrap.ts';
import { alone, worldOf } from '../../support/table.ts';
import { GREETING, news, reply } from '../support/stand-in.ts';

describe('wrapping', () => {
  test.each([
    ['exactly ten', 11, 'exactly ten'],
    ['one two three four', 9, 'one two\nthree\nfour'],
    ['  a lamp that is lit', 10, '  a lamp\n  that is\n  lit'],
    ['abcdefghijkl m', 5, 'abcde\nfghij\nkl m'],
    ['ends here    ', 9, 'ends here'],
    ['龍龍龍龍龍', 5, '龍龍\n龍龍\n龍'],
    ['e\u0301e\u0301e\u0301', 2, 'e\u0301e\u0301\ne\u0301'],
    ['👩‍👩‍👧🇳🇿👍🏽', 4, '👩‍👩‍👧🇳🇿\n👍🏽'],
  ])('%j at %i', (line, columns, wrapped) => expect(wrapLine(line, columns, 0)).toBe(wrapped));

  test('no row is too wide, nothing is lost, and no row of chat but the first starts at the margin', () => {
    const unit = fc.constantFrom('a', 'word', ' ', '   ', '龍', 'é', 'e\u0301', '🐉', '👩‍👩‍👧', '[Server]', '\u00a0');
    const line = fc.string({ unit, maxLength: 120, size: 'max' }).map((words) => `Bo says, ${words}`);
    const property = fc.property(line, fc.integer({ min: 20, max: 90 }), (text, width) => {
      const rows = typeset({ text, kind: 'chat' }, { ...PLAIN, width }).split('\n');
      for (const row of rows) expect(stringWidth(row)).toBeLessThanOrEqual(width);
      for (const row of rows.slice(1)) expect(row).toMatch(/^ {2}[^ ]/);
      expect(rows.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
    });
    fc.assert(property, { seed: 1073, numRuns: 200 });
  });
});

test('ASCII keeps what it can of the sense', () => {
  expect(toAscii('“Café” — Straße… ┌─→ ½ 龍 👍🏽')).toBe('"Cafe" - Strasse... +-> 1/2 Long :thumbsup:');
  const property = fc.property(fc.string({ unit: 'binary' }), (text) => {
    expect(toAscii(text)).toMatch(/^\p{ASCII}*$/u);
  });
  fc.assert(property, { seed: 7 });
});

test('colour marks room headings and each kind of message, and never runs on', () => {
  const style = { ...PLAIN, colour: true };
  const room = (voice) => {
    const { richText } = alone(worldOf({ voice, rooms: { hall: { text: '> Bare.' } } })).play('look');
    return typeset({ kind: 'story', ...messageText(richText) }, style);
  };
  expect(room('classic')).toBe('\x1b[1m> hall\x1b[0m\n\n> Bare.\n\nExits: \n\n');
  expect(room('terse')).toBe('\x1b[1mYou are in the hall.\x1b[0m\n> Bare.\nExits: ()\n');
  expect(typeset({ text: '> Hall\n', kind: 'chat' }, style)).toBe('\x1b[36m> Hall\x1b[0m\n');
  expect(typeset({ text: 'a\nb\n', kind: 'notice' }, style)).toBe('\x1b[33ma\x1b[0m\n\x1b[33mb\x1b[0m\n');
});

test('a screen reader gets no colour or wrapping, unless the player asks', () => {
  const declared = { ...PLAIN, colour: true, width: 80 };
  expect(styleOf({ screenReader: true }, declared)).toEqual({ ...PLAIN, screenReader: true });
  expect(styleOf({ width: 60 }, { ...declared, screenReader: true })).toMatchObject({ colour: false, width: 60 });
});

test.each([
  ['news', [news('A.\n'), news('B.\n')], PLAIN, '\nA.\nB.\nName: '],
  ['a change of state alone', [news('')], PLAIN, ''],
  ['a new prompt', [news('', { prompt: '? ' })], PLAIN, '\n? '],
  ['last words', [news('Bye.\n', { prompt: '' })], PLAIN, '\nBye.\n'],
  ['two replies', [reply('A.\n'), reply('B.\n')], PLAIN, 'A.\n> B.\n> '],
  ['a reply among news', [news('A.\n'), reply('B.\n'), news('C.\n')], PLAIN, '\nA.\nB.\nC.\n> '],
  ['news for a screen reader', [news('A.\n')], { ...PLAIN, screenReader: true }, '\nA.\n'],
])('the prompt after %s', (_name, messages, style, expected) => {
  let shown = '';
  const write = (text: string) => {
    shown += text;
  };
  const screen = new Screen({ canHideTyping: true, write, writePrompt: write });
  screen.show([GREETING], style);
  screen.show(messages, style);
  expect(shown).toBe(`Hello.\nName: ${expected}`);
});
