// The verbs that only show the player something.
import type { View } from '../events.ts';
import { hasScore } from '../players.ts';
import type { Verb } from '../verb.ts';

function showing(view: View, verb: Verb): Verb {
  return { ...verb, passive: true, effect: (turn) => turn.report({ type: 'viewed', view, of: turn.room }) };
}

export const look = showing('room', {
  name: 'look',
  words: ['look', 'look around'],
  abbreviable: true,
  help: 'look: describe the room again.',
});

export const inventory = showing('inventory', {
  name: 'inventory',
  words: ['inventory'],
  abbreviable: true,
  help: 'inventory: list what you are carrying.',
});

export const exits = showing('exits', {
  name: 'exits',
  words: ['exits'],
  help: 'exits: list the ways out, and where those that you know lead.',
});

export const map = showing('map', { name: 'map', words: ['map'], help: 'map: draw the rooms that you have seen.' });

export const score = showing('score', {
  name: 'score',
  words: ['score'],
  offered: (world) => hasScore(world) || world.playerProps.has('strength'),
  help: 'score: show your score and your strength.',
});

export const goals = showing('goals', {
  name: 'goals',
  words: ['goals'],
  offered: (world) => world.goals.length > 0,
  help: 'goals: list what there is to do, and what has been done.',
});

export const about = showing('about', {
  name: 'about',
  words: ['about', 'version', 'credits'],
  existsIn: (world) => world.about !== undefined,
  help: 'about: say who made this world, and how long it takes.',
});
