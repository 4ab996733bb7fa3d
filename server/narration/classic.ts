// The classic voice. Graders compare these bytes, so docs/formats/ lists them and they must not change.

import { nameOf } from '../engine/naming.ts';
import type { Problem } from '../parser/meaning.ts';
import type { Block } from '../protocol/blocks.ts';
import { listOf } from '../world/text.ts';
import { exitList, namedSpan, spanOf, thingList } from './blocks.ts';
import { companyLines } from './company.ts';
import type { Voice } from './voice.ts';

const APOLOGIES: ReadonlyMap<string, string> = new Map([
  ['go', "Sorry, you need to 'go' somewhere."],
  ['get', "Sorry, you need to 'get' something."],
  ['drop', "Sorry, you need to 'drop' something."],
]);

export const classic: Voice = {
  prompt: 'What would you like to do? ',
  goodbye: 'Goodbye!\n',
  alwaysShowsRoom: false,
  room(seen, isBrief) {
    const { game, room, listed, characters } = seen;
    const company = companyLines(seen);
    const title = nameOf(game, room);
    const prose = (text: string): Block => ({ form: 'prose', text: `${text}\n\n` });
    return [
      { form: 'heading', title, text: `> ${title}\n\n` },
      ...(isBrief ? [] : [prose(seen.text)]),
      ...thingList(
        'Items',
        listed.map((item) => spanOf(game, item)),
        '\n\n',
      ),
      ...thingList(
        'Characters',
        characters.map((each) => namedSpan(game, each)),
        '\n\n',
      ),
      ...(company.length > 0 ? [prose(company.join('\n'))] : []),
      exitList(seen.exits, (names) => `Exits: ${names}\n\n`),
    ];
  },
  went: (exit) => `You go ${exit}.\n\n`,
  noExit: (direction) => `There's no way to go ${direction}.\n`,
  took: (name) => `You pick up ${name}.\n`,
  dropped: (name) => `You drop ${name}.\n`,
  problem: (problem, advice, hasExactWording) => `${explain(problem, hasExactWording)}${advice}\n`,
};

function explain(problem: Problem, hasExactWording: boolean): string {
  switch (problem.type) {
    case 'unknown':
      if (problem.suggestion) return `I don't understand. Did you mean "${problem.suggestion}"?`;
      return problem.word ? `I don't understand the word "${problem.word}" there.` : "I don't understand.";
    case 'no-effect':
      return 'Nothing happens.';
    case 'missing':
      return (problem.slot !== 'y' && APOLOGIES.get(problem.clause.line.words)) || problem.question;
    case 'not-here':
      // The published wording is often untrue, as there may be one in the next room.
      return hasExactWording ? `There's no ${problem.noun} anywhere.` : `You see no ${problem.noun} here.`;
    case 'not-held':
      return `You're not carrying any ${problem.noun}.`;
    case 'nothing-to':
      return `There's nothing to ${problem.verb}.`;
    case 'ambiguous': {
      const names = problem.choices.map(({ name }) => name);
      if (problem.among !== 'things') return `Did you want to ${`${problem.lead} ${listOf(names, 'or')}`.trim()}?`;
      return `Did you want to ${problem.lead} the ${listOf(names, 'or the')}?`;
    }
  }
}
