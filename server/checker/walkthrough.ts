// Plays an author's own solution, as `play` would, and names the first step that fails.

import { join, newGame } from '../engine/membership.ts';
import { nameOf } from '../engine/naming.ts';
import { roomOf, statusOf } from '../engine/players.ts';
import { OF_GAME } from '../engine/records.ts';
import { type Diagnostic, quote } from '../formats/diagnostic.ts';
import type { Place, Source } from '../formats/reading/source.ts';
import { diagnose } from '../formats/report.ts';
import { Interpreter } from '../interpreter/interpreter.ts';
import { withoutServer } from '../interpreter/outer-commands.ts';
import { goalOf } from '../solver/model/model.ts';
import { staticsOf } from '../solver/model/statics.ts';
import type { Solution } from '../solver/solve.ts';
import { counted, squeeze } from '../world/text.ts';
import { GAME, playerId, type World } from '../world/world.ts';

export interface Walkthrough {
  readonly source: Source;
  readonly seed: number;
}

interface WalkthroughLine {
  /** From 1. */
  readonly player: number;
  readonly line: string;
  readonly place: Place;
}

export interface Replay {
  /** Present if it won. */
  readonly solution?: Solution;
  readonly diagnostics: readonly Diagnostic[];
}

/** As it might be copied from a page or a transcript: "3. go north", "> go north", and "2> wait" for a second player. */
const STEP = /^[^\S\n]*(?:\d+[.)][^\S\n]+|[-*][^\S\n]+)?(?:([1-9]\d?)?>[^\S\n]*)?([^\s#>].*)/gm;

export function stepsIn(source: Source): WalkthroughLine[] {
  return [...source.text.matchAll(STEP)].map(({ 0: whole, 1: player = 1, 2: line = '', index }): WalkthroughLine => {
    return { player: Number(player), line: line.trim(), place: source.at(index + whole.length - line.length) };
  });
}

export function replay(world: World, { source, seed }: Walkthrough): Replay {
  const steps = stepsIn(source);
  const players = steps.reduce((most, { player }) => Math.max(most, player), 1);
  const game = newGame(world, seed);
  const dice = game.get(GAME, OF_GAME.dice);
  const interpreters = Array.from({ length: players }, (_, index) => new Interpreter(game, playerId(index + 1)));
  for (const [index, { actor }] of interpreters.entries())
    join(game, actor, players > 1 ? `Player${index + 1}` : 'You');
  const goal = goalOf(staticsOf(world));
  const isWon = (): boolean => interpreters.some(({ actor }) => statusOf(game, actor) === goal);

  const played: WalkthroughLine[] = [];
  let refusal: { step: WalkthroughLine; message: string } | undefined;
  let isOver = isWon();
  for (const step of steps) {
    const interpreter = interpreters[step.player - 1];
    if (isOver || !interpreter) break;
    const room = nameOf(game, roomOf(game, interpreter.actor));
    const output = interpreter.play(step.line);
    const { request, ending } = output;
    const own = request && withoutServer(interpreter, request);
    const [ok, text] = [output.ok && own?.ok !== false, output.text + (own?.text ?? '')];
    const quit = request?.name === 'quit';
    game.settle();
    played.push(step);
    isOver = isWon() || quit || (ending !== undefined && players === 1);
    if (isWon() || (ok && !quit && !ending)) continue;
    const outcome = ending || quit ? 'ends the game without a win' : 'is refused';
    refusal ??= {
      step,
      message: `Step ${played.length}, ${quote(step.line)}, in ${quote(room)}, ${outcome}: ${squeeze(text)}`,
    };
  }

  if (!isWon()) {
    const unfinished = `After ${counted(played.length, 'step')}, none of them refused, the game is not won.`;
    const failure = refusal ?? (goal && { step: played.at(-1), message: unfinished });
    return {
      diagnostics: failure ? [diagnose('walkthrough-fails', failure.step?.place ?? source.at(0), failure.message)] : [],
    };
  }
  // A step that the game refused may be one that `play` would act on, such as `restore`, so the search must prove it.
  if (refusal) return { diagnostics: [diagnose('refused-step', refusal.step.place, refusal.message)] };
  // A win by more players than the world asks for does not show that so few can win it.
  if (players > world.fewestPlayers) return { diagnostics: [] };
  const proof =
    players === 1
      ? { walkthrough: played.map(({ line }) => line) }
      : { players, partyWalkthrough: played.map(({ player, line }) => ({ player, line })) };
  const needsSeed = game.get(GAME, OF_GAME.dice) !== dice;
  const solution: Solution = { verdict: 'winnable', goal, ...proof, seed: needsSeed ? seed : undefined, positions: 0 };
  return { solution, diagnostics: [] };
}
