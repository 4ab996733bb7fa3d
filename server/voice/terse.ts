// The terse voice: few words, and the room after every reply.
import { listedName, nameOf } from '../engine/naming.ts';
import { exitsOf, listedIn, visibleIn } from '../engine/surroundings.ts';
import { classic } from './classic.ts';
import { companyLines } from './company.ts';
import type { Voice } from './voice.ts';

const CANNOT = "You can't do that here.\n";

export const terse: Voice = {
  prompt: 'Your command? ',
  goodbye: 'Goodbye.\n',
  alwaysShowsRoom: true,
  room(viewer, room) {
    const { game } = viewer;
    const text = game.text(room, 'text');
    const exits = exitsOf(game, room).map(({ name }) => name);
    const monsters = visibleIn(game, room, 'character').map((character) => nameOf(game, character));
    const treasure = listedIn(game, room).map((item) => listedName(game, item));
    const lines = [`You are in the ${nameOf(game, room)}.`, ...(text ? [text] : []), `Exits: (${exits.join(' ')})`];
    if (monsters.length > 0) lines.push(`Monster: ${monsters.join(', ')}`);
    if (treasure.length > 0) lines.push(`Treasure: ${treasure.join(', ')}`);
    return `${[...lines, ...companyLines(viewer, room)].join('\n')}\n`;
  },
  went: () => '',
  noExit: () => CANNOT,
  took: () => 'Done.\n',
  dropped: () => 'Done.\n',
  problem(problem) {
    if (problem.type === 'unknown') return CANNOT;
    return problem.type === 'not-here' ? `There is no ${problem.noun} here.\n` : classic.problem(problem);
  },
};
