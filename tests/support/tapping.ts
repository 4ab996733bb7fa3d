// Follows a bundled world's transcript with nothing but what `options` offers.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { perceive } from '../../server/engine/perception.ts';
import { isJournalRecord } from '../../server/engine/records.ts';
import { nameablesOf } from '../../server/interpreter/nameables.ts';
import { ROOT } from './process.ts';
import { alone, sit } from './table.ts';

/** What a player must think of and type: a code, a tune, a line of a play, and the place that breaks each alibi. */
const TYPED =
  /^(?:(?:dial|lift pot) \d+|play [a-g]+|speak line|say please|ask \w+ about the (?:kitchen|station|transit room))$/;

/** Plays a line, and gives what it changed, in any order. */
function effectOf({ game, play }, line) {
  const mark = game.changes.length;
  play(line);
  const facts = game.changes.slice(mark).flatMap(({ after }) => (isJournalRecord(after) ? [] : JSON.stringify(after)));
  return facts.sort().join();
}

function wouldHave(player, line) {
  const mark = player.game.changes.length;
  const effect = effectOf(player, line);
  player.game.undoTo(mark);
  return effect;
}

export function everyOption({ game, id, play, state }) {
  const choices = (state().choices ?? []).map((option) => ({ option }));
  const carried = nameablesOf(perceive(game, id)).flatMap(({ name, kind }) => (kind === 'carried' ? name : []));
  const options = play('options').options.flatMap(({ label: thing, command }) =>
    play(command).options.map((option) => ({ thing, isCarried: carried.includes(thing), option })),
  );
  return [...choices, ...options];
}

/** One player types the transcript, and another picks whichever option changes the game in the same way. */
export function solutionByOptions(id, world) {
  const lines = readFileSync(join(ROOT, 'tests/fixtures/transcripts', `${id}.txt`), 'utf8').match(/(?<=^>>> ).*/gm);
  const [typists, tappers] = [alone(world), alone(world)].map((first) =>
    world.fewestPlayers > 1 ? [first, sit(first.game, 'Bo')] : [first],
  );
  const [taps, untappable] = [[], []];
  for (const whole of lines) {
    const [, number = 1, typed] = /^(?:(\d)> )?(.*)/.exec(whole);
    const [typist, tapper] = [typists[number - 1], tappers[number - 1]];
    const loose = typist.state().room.items.flatMap(({ name, fixed }) => (fixed ? [] : `get ${name}`));
    for (const line of typed === 'get all' ? loose : [typed]) {
      const wanted = effectOf(typist, line);
      if (TYPED.test(line)) tapper.play(line);
      if (TYPED.test(line) || !wanted) continue;
      const tap = everyOption(tapper).find(({ option }) => wouldHave(tapper, option.command) === wanted);
      if (tap) tapper.play(tap.option.command);
      (tap ? taps : untappable).push(tap ?? line);
    }
  }
  return { taps, untappable, status: tappers[0].state().status };
}
