import { expect, test } from 'vitest';
import { packInSlices, unpackInSlices } from '../../server/catalogue/slices.ts';
import { BUNDLED_MAPS } from '../../server/cli/paths.ts';
import { findWorlds, loadWorld } from '../../server/formats/load.ts';
import { listRoom, load } from '../formats/support.ts';

const carried = (value) => unpackInSlices(packInSlices(value));

test.each(findWorlds(BUNDLED_MAPS).worlds)('$id arrives as it left', async ({ path }) => {
  expect(await carried(loadWorld(path).world)).toStrictEqual(loadWorld(path).world);
});

test('so does a world with large maps and lists, in their order, and the longest expression', async () => {
  const items = Array.from({ length: 6000 }, (_, index) => `pin ${index}`);
  const heap = () => load([listRoom('heap', {}, { items, winning_items: items.slice(0, 990) })]).world;
  const inOrder = (world) =>
    JSON.stringify(world, (_, part) => (part instanceof Map || part instanceof Set ? [...part] : part));
  expect(inOrder(await carried(heap()))).toBe(inOrder(heap()));
});

test('an object that is in two slices is still one object', async () => {
  const list = Array.from({ length: 20_000 }, (_, index) => ({ index }));
  const value = await carried({
    list,
    again: list,
    set: new Set(list),
    byItself: new Map(list.map((each) => [each, each])),
  });
  expect(value.again).toBe(value.list);
  expect(value.list).toHaveLength(20_000);
  expect(value.list.every((each) => value.set.has(each) && value.byItself.get(each) === each)).toBe(true);
});

test('a large list takes many steps however deep it lies, and can be given up', async () => {
  const packed = packInSlices({
    in: [new Map([['deep', Array.from({ length: 500_000 }, (_, index) => ({ index }))]])],
  });
  let steps = 0;
  const giveUp = () => {
    if (++steps === 3) throw new Error('Enough.');
  };
  await expect(unpackInSlices(packed, giveUp)).rejects.toThrow('Enough.');
});

test('a value for which its receiver has no room is given up on', () => {
  const list = () => Array.from({ length: 20_000 }, (_, index) => ({ index }));
  const { heapBytes } = packInSlices(list());
  expect(packInSlices(list(), heapBytes).heapBytes).toBe(heapBytes);
  expect(() => packInSlices(list(), heapBytes - 1)).toThrow('too full');
});
