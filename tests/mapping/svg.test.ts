import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { chartOfWorld } from '../../server/mapping/chart.ts';
import { linesOf, strokesOf } from '../../server/protocol/drawing.ts';
import { scratchFolder } from '../support/files.ts';
import { rushlight } from '../support/process.ts';
import { alone, worldOf } from '../support/table.ts';

const keep = {
  rushlight: 1,
  start: 'yard',
  rooms: {
    yard: { exits: { north: { to: 'hall', keys: ['key'] }, up: 'loft', east: 'ditch', wait: 'yard' } },
    loft: { exits: { down: 'yard' } },
    hall: { exits: { south: 'yard' } },
    ditch: {},
  },
  things: { box: { in: 'loft', props: { container: true } }, key: { in: 'box', props: { portable: true } } },
  rules: [{ on: 'enter', at: 'hall', do: "END('won')" }],
};

const mapOf = (world) => rushlight(['map', join(scratchFolder({ 'keep.json': world }), 'keep.json')]);
const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, text]) => text);

describe('rushlight map', () => {
  it('draws rooms, things, locks, one-way passages and the winning route', async () => {
    const { code, stdout } = await mapOf(keep);
    expect(code).toBe(0);
    expect(textsOf(stdout)).toEqual(
      expect.arrayContaining(['keep', 'yard', 'ditch', 'box (key)', 'up', '1 3', '2', '4']),
    );
    expect(textsOf(stdout).join(' ')).toContain('In 4 commands');
    expect(stdout.match(/class="lock"/g)).toHaveLength(1);
    expect(stdout.match(/marker-end/g)).toHaveLength(1);
    expect(/id="route".*?<\/g>/s.exec(stdout)![0].match(/<path/g)).toHaveLength(2);
  });

  it('says why there is no route', async () => {
    const { stdout } = await mapOf({ ...keep, things: { key: { in: 'hall', props: { portable: true } } } });
    expect(stdout).toContain('This world cannot be won.');
  });

  it("keeps a world's text as text", async () => {
    const name = '</text><script>"&\uffff';
    const rooms = { a: { name, exits: { [name]: 'a' } } };
    const { stdout } = await mapOf({ rushlight: 1, title: name, start: 'a', rooms, things: { b: { name, in: 'a' } } });
    expect(stdout).toContain('&#60;/text&#62;&#60;script&#62;&#34;&#38;\ufffd');
    expect(stdout).not.toMatch(/<script|&(?!#)|\uffff/);
  });

  it('prints no picture of an invalid world, or of one too large to read', async () => {
    const rooms = Object.fromEntries(Array.from({ length: 2501 }, (_, i) => [i, {}]));
    const [invalid, vast] = await Promise.all([
      mapOf({ ...keep, start: 'moon' }),
      mapOf({ rushlight: 1, start: '0', rooms }),
    ]);
    expect(invalid).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('moon') });
    expect(vast).toEqual({ code: 1, stdout: '', stderr: expect.stringContaining('2,500 rooms') });
  });
});

it('draws an exit and its way back as one line, and no two lines from one point', () => {
  const strokes = strokesOf(chartOfWorld(alone(worldOf(keep)).game), {
    box: { x: 10, y: 10 },
    pitch: { x: 20, y: 20 },
  });
  expect(strokes.map(({ exit, back, form }) => [exit.name, back?.name, form])).toEqual([
    ['north', 'south', 'straight'],
    ['up', 'down', 'winding'],
    ['east', undefined, 'straight'],
    ['wait', undefined, 'winding'],
  ]);
  expect(new Set(strokes.map(({ path }) => path.split('C')[0])).size).toBe(4);
});

it.each([
  ['Top of the tall tree', ['Top of the', 'tall tree']],
  ['Top of the very tall tree', ['Top of the', 'very tall…']],
  ['Antidisestablishment', ['Antidisest', 'ablishment']],
  ['DARK ROOM', ['DARK', 'ROOM']],
  ['', []],
])('breaks "%s" into lines', (text, lines) => expect(linesOf(text, 10, 2)).toEqual(lines));
