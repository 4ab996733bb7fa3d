// Translates a world into a program. A command that has no translation is left out, so the program wins less often than
// the world can. It may also be wrong, which is why each win is played again on the engine.

import type { Game } from '../../../engine/game.ts';
import type { Id } from '../../../world/world.ts';
import type { Analysis } from '../../analysis.ts';
import type { Budget } from '../../budget.ts';
import { isOpenWay } from '../../model/model.ts';
import { parseMove } from '../../search/moves.ts';
import { Layout } from '../layout.ts';
import { type Command, ifSimulated, type Program } from '../program.ts';
import { Commands } from './commands.ts';
import { passesOfTime } from './time.ts';

/** Each position is a copy of the whole state, which stops being cheap in a world with more rooms and things. */
const MOST_ENTITIES = 1000;

const programs = new WeakMap<Analysis, Program | undefined>();

/** Gives nothing for a world that cannot be translated. Its lines are read as `actor` would type them in `game`. */
export function programOf(analysis: Analysis, game: Game, actor: Id, budget: Budget): Program | undefined {
  if (!programs.has(analysis) && game.world.entities.size <= MOST_ENTITIES) {
    const program = ifSimulated(() => translated(analysis, game, actor, budget));
    programs.set(analysis, program);
  }
  return programs.get(analysis);
}

function translated(analysis: Analysis, game: Game, actor: Id, budget: Budget): Program {
  const { statics, timing } = analysis;
  const layout = new Layout(statics);
  const idleLine = timing.idleLines[0] ?? 'wait';
  const scope = { analysis, layout, bindings: { VERB: idleLine } };
  const afterwards = passesOfTime(scope);
  const commands = new Commands(scope, (line) => parseMove(game, actor, line));
  const exitsOf = (room: Id): Command[] =>
    (statics.world.entities.get(room)?.exits ?? [])
      .filter(isOpenWay)
      .map(({ name, to }) => ({ line: `go ${name.toLowerCase()}`, clauses: [], to: layout.codeOf(to) }));
  const exits = new Map(statics.rooms.map((room) => [layout.codeOf(room), exitsOf(room)]));
  return { layout, exits, afterwards, idle: commands.phrase(idleLine), ...commands.all(budget) };
}
