// The terse voice: few words, and the room after every reply.

import { nameOf } from '../engine/naming.ts';
import type { Block } from '../protocol/blocks.ts';
import { exitList, namedSpan, spanOf, thingList } from './blocks.ts';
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
    const title = nameOf(game, room);
    const prose = (line: string): Block => ({ form: 'prose', text: `${line}\n` });
    return [
      { form: 'heading', title, text: `You are in the ${title}.\n` },
      ...(text ? [prose(text)] : []),
      exitList(seen.exits, (names) => `Exits: (${names})\n`),
      ...thingList(
        'Monster',
        seen.characters.map((each) => namedSpan(game, each)),
        '\n',
      ),
      ...thingList(
        'Treasure',
        seen.listed.map((item) => spanOf(game, item)),
        '\n',
      ),
      ...companyLines(seen).map(prose),
    ];
  },
  went: () => '',
  noExit: () => CANNOT,
  took: () => 'Done.\n',
  dropped: () => 'Done.\n',
  problem(problem, advice, hasExactWording) {
    if (problem.type === 'unknown') return CANNOT;
    return problem.type === 'not-here'
      ? `There is no ${problem.noun} here.\n`
      : classic.problem(problem, advice, hasExactWording);
  },
};
