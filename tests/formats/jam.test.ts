import { expect, test } from 'vitest';
import { sit } from '../support/table.ts';
import { codesOf, load, names, play, SAMPLES } from './support.ts';

function pier(change = (_game) => {}) {
  const game = structuredClone(SAMPLES.jam.content);
  change(game);
  return game;
}

test('a room is headed by its id, and lists a locked door in lower case', () => {
  const ana = play(pier());
  expect(ana.opening).toBe('> Room 1\n\nA café.\n\nItems: Coin, Coin Slot\n\nExits: east\n\n');
  expect(ana.play('GO EAST')).toMatchObject({ ok: false, text: 'The way east is locked.\n' });
});

test('only an item with TAKE can be taken, and an exact name wins', () => {
  const ana = play(pier());
  expect(ana.play('take coin slot').ok).toBe(false);
  expect(ana.say('take coin')).toBe('You pick up the Coin.\nIt is cold.\n');
});

test.each(['acceptedItem', 'acceptedItems'])('USE with %s runs the effects for all, and uses the item up', (key) => {
  const ana = play(JSON.stringify(pier()).replace('acceptedItem', key));
  const bo = sit(ana.game, 'Bo');
  ana.say('take coin');
  expect(ana.say('use coin on coin slot')).toBe('Clink.\nThe turnstile frees.\n');
  expect(ana.holding()).toEqual([]);
  expect(bo.say('look slot')).toBe("It's full.\n");
  expect(bo.say('east')).toContain('The pier.');
  expect(ana.state().status).toBe('won');
});

test('a wrong pair, or an item that is not held, changes nothing', () => {
  const ana = play(pier());
  expect(ana.play('use coin on slot').ok).toBe(false);
  ana.say('take coin');
  expect(ana.play('use slot on coin').ok).toBe(false);
  expect([ana.holding(), ana.play('east').ok]).toEqual([['Coin'], false]);
});

test('LOCK_DOOR shuts a door', () => {
  const ana = play(
    pier((game) => {
      game.doors[0].locked = false;
      game.effects[0].type = 'LOCK_DOOR';
    }),
  );
  ana.say('take coin, use coin on slot');
  expect(ana.play('east').ok).toBe(false);
});

test('any other command is a verb for that item alone', () => {
  const ana = play(pier());
  expect(ana.say('kick slot')).toBe('It rattles.\n');
  expect(ana.play('kick coin').ok).toBe(false);
});

test.each(['READ', 'Read.', 'ＲＥＡＤ'])('%s asks for its object', (command) => {
  const ana = play(pier((game) => game.items[0].commands.push({ command, text: 'One penny.' })));
  expect(ana.say('read')).toBe('What do you want to read?\n');
  expect(ana.say('coin')).toBe('One penny.\n');
  expect(ana.play('read slot').ok).toBe(false);
});

test('an invisible item is neither listed nor named', () => {
  const ana = play(pier((game) => Object.assign(game.items[1], { visible: false })));
  expect(names(ana.state().room.items)).toEqual(['Coin']);
  expect(ana.play('look slot').ok).toBe(false);
});

test('each id that names nothing is an error', () => {
  const game = pier((game) => {
    game.rooms[0].itemIds.push(9);
    game.effects[0].doorIds.push(9);
    game.items[1].commands[2].acceptedItem[0].effectIds.push(9);
    game.endingRoomId = 9;
  });
  expect(codesOf(load(game))).toEqual(['unknown-id', 'unknown-id', 'unknown-id', 'unknown-room']);
});

test('a small file cannot grow into a huge world', () => {
  const game = pier((game) => {
    game.effects[0].text = 'x'.repeat(100_000);
    game.items[1].commands[2].acceptedItem[0].effectIds = Array(1000).fill('1');
  });
  expect(codesOf(load(game))).toEqual(['too-large']);
});
