import { expect, test } from 'vitest';
import { alone, worldOf } from '../support/table.ts';

const yard = (voice = 'classic') =>
  worldOf({
    voice,
    rooms: { yard: { text: 'Wet cobbles.' } },
    things: {
      pump: { in: 'yard', text: 'It drips.', props: { scenery: true } },
      bun: { in: 'yard', props: { portable: true } },
      porter: { kind: 'character', in: 'yard' },
    },
  });

test.each(['classic', 'terse'])('scenery is not listed in the %s voice, but can be examined', (voice) => {
  const ana = alone(yard(voice));
  expect(ana.opening).toContain('bun');
  expect(ana.opening).not.toContain('pump');
  expect(ana.state().room.items).toEqual([{ name: 'bun' }]);
  expect(ana.say('examine pump')).toContain('It drips.');
});

test('a refusal does not deny that something in plain sight is there', () => {
  const ana = alone(yard());
  expect(ana.say('get porter')).toBe("You can't take the porter.\n");
  ana.say('get bun');
  expect(ana.say('give bun to pump')).toBe("You can't give anything to the pump.\n");
  expect(ana.holding()).toEqual(['bun']);
});
