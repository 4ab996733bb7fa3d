import { expect, test } from 'vitest';
import { alone, worldOf } from '../support/table.ts';

const yard = worldOf({
  rooms: { yard: {} },
  things: {
    bun: { name: 'currant bun', carried: true },
    medal: { in: 'yard', text: 'Tin.' },
    tom: { kind: 'character', name: 'Old Tom', in: 'yard' },
  },
});

test.each(['give tom bun', 'give old tom the currant bun'])('"%s" names the receiver first', (line) => {
  expect(alone(yard).say(line)).toBe('You give the currant bun to Old Tom.\n');
});

test('a gift that is not held is still refused by name', () => {
  expect(alone(yard).say('give plum cake')).toBe("You're not carrying any plum cake.\n");
});

test.each(['me', 'myself'])('"%s" is the player, and not part of another name', (word) => {
  expect(alone(yard).say(`examine ${word}`)).toBe('You look much as you always do.\n');
});

test('a bare "talk" asks a whole question, which the next line answers', () => {
  const ana = alone(yard);
  expect(ana.say('talk')).toBe('What do you want to talk to?\n');
  expect(ana.say('tom')).toBe('Old Tom has nothing to say.\n');
});

test('a topic is found without its article', () => {
  const topics = [{ about: ['the storm'], text: 'It took the roof.' }];
  const things = { nan: { kind: 'character', name: 'Nan', in: 'hall', topics } };
  const ana = alone(worldOf({ rushlight: 2, rooms: { hall: {} }, things }));
  expect(ana.say('ask nan about storm')).toBe('Nan says, "It took the roof."\n');
});
