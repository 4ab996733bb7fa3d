import { perceive } from '../../server/engine/perception.ts';
import { isJournalRecord } from '../../server/engine/records.ts';
import { nameablesOf } from '../../server/interpreter/nameables.ts';
import { directionOf } from '../../server/parser/directions.ts';
import { wordsOf } from '../../server/world/text.ts';
import { solutionOf } from './solutions.ts';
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

/** Every option, but those that share most words with `line` first, as trying them all is slow. */
function* everyOption({ game, id, play, state }, line) {
  const wanted = wordsOf(line).split(' ');
  const likeness = ({ command }) => wanted.filter((word) => wordsOf(command).split(' ').includes(word)).length;
  const likestFirst = (options) => options.toSorted((a, b) => likeness(b) - likeness(a));
  for (const option of state().choices ?? []) yield { option };
  const carried = nameablesOf(perceive(game, id)).flatMap(({ name, kind }) => (kind === 'carried' ? name : []));
  for (const { label: thing, command } of likestFirst(play('options').options))
    for (const option of likestFirst(play(command).options))
      yield { thing, isCarried: carried.includes(thing), option };
}

function tapFor(player, line, effect) {
  for (const tap of everyOption(player, line)) if (wouldHave(player, tap.option.command) === effect) return tap;
  return undefined;
}

/** One player types the transcript, and another picks whichever option changes the game in the same way. */
export function solutionByOptions(id, world) {
  const [typists, tappers] = [alone(world), alone(world)].map((first) =>
    world.fewestPlayers > 1 ? [first, sit(first.game, 'Bo')] : [first],
  );
  const [taps, untappable] = [[], []];
  for (const whole of solutionOf(id)) {
    const [, number = 1, typed] = /^(?:(\d)> )?(.*)/.exec(whole);
    const [typist, tapper] = [typists[number - 1], tappers[number - 1]];
    const loose = typist.state().room.items.flatMap(({ name, fixed }) => (fixed ? [] : `get ${name}`));
    for (const line of typed === 'get all' ? loose : [typed]) {
      const wanted = effectOf(typist, line);
      if (TYPED.test(line)) tapper.play(line);
      if (TYPED.test(line) || !wanted) continue;
      const tap = tapFor(tapper, directionOf(line) ?? line, wanted);
      if (tap) tapper.play(tap.option.command);
      (tap ? taps : untappable).push(tap ?? line);
    }
  }
  return { taps, untappable, status: tappers[0].state().status };
}
