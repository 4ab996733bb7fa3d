// Players who ask for hints, with no server and with all the time that a busy machine needs.

import { nameOf } from '../../../server/engine/naming.ts';
import { hintFor } from '../../../server/solver/advice/hint.ts';
import { climb, hear, hintQuestion } from '../../../server/solver/advice/ladder.ts';
import { Budget } from '../../../server/solver/budget.ts';
import { alone, sit } from '../../support/table.ts';

const MOST_TURNS = 600;

/** Ana and these others in one game. Each can `ask` for a hint, or `askFully` for all of them. */
export function pupils(world, ...names) {
  const ana = alone(world, 7);
  const party = [ana, ...names.map((name) => sit(ana.game, name))];
  for (const pupil of party) {
    pupil.heard = [];
    pupil.thinkingMs = Number.POSITIVE_INFINITY;
    const hint = () =>
      hintFor(
        ana.game,
        hintQuestion(
          pupil,
          party.filter((other) => other !== pupil),
        ),
        new Budget(600_000),
        pupil.thinkingMs,
      );
    const advise = (answer) => {
      const advice = climb(pupil.ladder, answer);
      pupil.ladder = advice.ladder;
      return advice;
    };
    pupil.ask = () => advise(hint());
    pupil.askFully = () => {
      const answer = hint();
      return (answer.rungs ?? ['']).map(() => advise(answer));
    };
  }
  return party;
}

/** They take turns to type what they are told, until the game is over. Gives each hint that they read, and each line. */
export function followHints(party, mostTurns = MOST_TURNS) {
  const [texts, lines] = [[], []];
  for (let turn = 0; turn < mostTurns && party.every(({ state }) => state().status === 'playing'); turn++) {
    const pupil = party[turn % party.length];
    const advice = pupil.askFully();
    const { suggestion, ladder } = advice.at(-1);
    texts.push(...advice.map(({ text }) => text));
    if (!ladder) break;
    if (!suggestion) continue;
    lines.push(suggestion);
    const [, name, words] = /^tell (\w+) (.*)/.exec(suggestion) ?? [];
    const listener = party.find(({ id }) => nameOf(pupil.game, id) === name);
    if (listener) hear([listener], pupil, words);
    else pupil.play(suggestion);
  }
  return { texts, lines };
}
