// The terse voice: few words, and the room after every reply.
import { listedName, nameOf } from '../engine/naming.ts';
import { classic } from './classic.ts';
import { companyLines } from './company.ts';
import type { Voice } from './voice.ts';

const CANNOT = "You can't do that here.\n";

export const terse: Voice = {
  prompt: 'Your command? ',
  goodbye: 'Goodbye.\n',
  alwaysShowsRoom: true,
  room(seen) {
    const { game, room, text } = seen;
    const exits = seen.exits.map(({ name }) => name);
    const monsters = seen.characters.map((character) => nameOf(game, character));
    const treasure = seen.listed.map((item) => listedName(game, item));
    const lines = [`You are in the ${nameOf(game, room)}.`, ...(text ? [text] : []), `Exits: (${exits.join(' ')})`];
    if (monsters.length > 0) lines.push(`Monster: ${monsters.join(', ')}`);
    if (treasure.length > 0) lines.push(`Treasure: ${treasure.join(', ')}`);
    return `${[...lines, ...companyLines(seen)].join('\n')}\n`;
  },
  went: () => '',
  noExit: () => CANNOT,
  took: () => 'Done.\n',
  dropped: () => 'Done.\n',
  problem(problem, advice) {
    if (problem.type === 'unknown') return CANNOT;
    return problem.type === 'not-here' ? `There is no ${problem.noun} here.\n` : classic.problem(problem, advice);
  },
};
