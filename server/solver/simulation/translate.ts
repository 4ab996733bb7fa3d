// Translates a world into a program. Only its plain exits and its own phrases become commands, so the program wins less
// often than the world can. It may also be wrong, which is why each win is played again on the engine.

import type { Game } from '../../engine/game.ts';
import { rulebookOf } from '../../engine/rulebook.ts';
import { rollsDice, signatureOf, stopsRules } from '../../world/language/signatures.ts';
import { type Call, contains, isBinding, type Statement, textOf } from '../../world/language/syntax.ts';
import { GAME, type Id, type Rule } from '../../world/world.ts';
import type { Analysis } from '../analysis.ts';
import { isOpenWay } from '../model/model.ts';
import { parseMove } from '../search/moves.ts';
import { droppedBy } from '../search/pruning.ts';
import { constantOf, guardOf, placeSlotOf, readingOf, type Scope, slotOf } from './expressions.ts';
import { FIRST_CODE, IN_ROOM, Layout, PLAYER } from './layout.ts';
import {
  type Clause,
  type Command,
  changesSomething,
  type Effect,
  ifSimulated,
  NotSimulated,
  type Program,
} from './program.ts';

/** Each position is a copy of the whole state, which stops being cheap in a world with more rooms and things. */
const MOST_ENTITIES = 1000;

interface RuleScope extends Scope {
  readonly analysis: Analysis;
}

const programs = new WeakMap<Analysis, Program | undefined>();

/** Gives nothing for a world that cannot be translated. Its lines are read as `actor` would type them in `game`. */
export function programOf(analysis: Analysis, game: Game, actor: Id): Program | undefined {
  if (!programs.has(analysis))
    programs.set(
      analysis,
      ifSimulated(() => translated(analysis, game, actor)),
    );
  return programs.get(analysis);
}

function translated(analysis: Analysis, game: Game, actor: Id): Program {
  const { statics, timing } = analysis;
  const { world } = statics;
  const { rules, clockRules } = rulebookOf(world);
  if (world.entities.size > MOST_ENTITIES) throw new NotSimulated('The world is too large.');
  const layout = new Layout(statics);
  const commandFor = (line: string): Command => {
    const phrases = parseMove(game, actor, line)?.phrases ?? [];
    const found = phrases.flatMap(({ phrase }) => rules.find(phrase.key, [...world.entities.keys()]));
    const WORDS = phrases.find(({ phrase }) => phrase.open)?.rest ?? 0;
    return { line, clauses: clausesOf({ analysis, layout, bindings: { VERB: line, WORDS } }, found) };
  };
  const exitsOf = (room: Id): Command[] =>
    (world.entities.get(room)?.exits ?? [])
      .filter(isOpenWay)
      .map(({ name, to }) => ({ line: `go ${name.toLowerCase()}`, clauses: [], to: layout.codeOf(to) }));
  const idle = commandFor(timing.idleLines[0] ?? 'wait');
  const afterwards = [rules.find('every turn', [...world.entities.keys()]), clockRules.get('tick') ?? []].map((found) =>
    clausesOf({ analysis, layout, bindings: { VERB: idle.line } }, found).filter(
      (clause) => clause.rolls > 0 || clause.effects.length > 0,
    ),
  );
  const exits = new Map(statics.rooms.map((room) => [layout.codeOf(room), exitsOf(room)]));
  return { layout, exits, idle, afterwards, ...commandsOf(analysis, layout, commandFor) };
}

/** One command for each set of rules that a phrase can set off, in the wording that its author gave first. */
function commandsOf(
  { relevance }: Analysis,
  layout: Layout,
  commandFor: (line: string) => Command,
): Pick<Program, 'commands' | 'drops'> {
  const [byLine, byRules] = [new Map<string, Command>(), new Map<string, Command>()];
  const drops = new Map<number, Command>();
  for (const operator of [...relevance.operators.keys()].sort((a, b) => (a.penalty ?? 0) - (b.penalty ?? 0))) {
    const line = operator.pattern.phrase?.words;
    if (line === undefined || operator.isRewording) continue;
    const read = byLine.get(line) ?? ifSimulated(() => commandFor(line)) ?? { line, clauses: [] };
    const key = read.clauses.map(({ index }) => index).join();
    const command = byRules.get(key) ?? read;
    byLine.set(line, command);
    byRules.set(key, command);
    const slot = layout.codeOf(droppedBy(operator)) - FIRST_CODE;
    if (slot > 0 && !drops.has(slot)) drops.set(slot, command);
  }
  return { commands: [...byRules.values()].filter(({ clauses }) => clauses.some(changesSomething)), drops };
}

function clausesOf(scope: RuleScope, rules: readonly Rule[]): Clause[] {
  const { layout } = scope;
  return [...new Set(rules)]
    .sort((a, b) => a.index - b.index)
    .map(({ index, at, once, condition, effect }) => {
      if (once || (at !== undefined && !layout.statics.isRoom(at))) throw new NotSimulated('A rule is not plain.');
      return { index, room: layout.codeOf(at), ...guardOf(scope, condition), effects: effectsOf(scope, effect) };
    });
}

function effectsOf(scope: RuleScope, statements: readonly Statement[]): Effect[] {
  return statements.flatMap((statement): Effect[] | Effect => {
    if (statement.type === 'for') throw new NotSimulated('FOR is not simulated.');
    if (statement.type === 'action') return effectOf(scope, statement) ?? [];
    const [whenTrue, whenFalse] = [effectsOf(scope, statement.whenTrue), effectsOf(scope, statement.whenFalse)];
    if (whenTrue.length + whenFalse.length === 0 && !contains([statement.condition], rollsDice)) return [];
    return { type: 'if', ...guardOf(scope, statement.condition), whenTrue, whenFalse };
  });
}

function effectOf(scope: RuleScope, action: Call<'action', string>): Effect | undefined {
  const { layout, analysis } = scope;
  const [first, second, third] = action.args;
  if (stopsRules(action)) return { type: 'stop' };
  if (!signatureOf(action).changes) return undefined;
  switch (action.name) {
    case 'SET': {
      const variable = layout.statics.variable(layout.textOf(constantOf(scope, first)), textOf(second) ?? '');
      if (!analysis.relevance.variables.covers(variable)) return undefined;
      const slot = layout.propertySlot(variable.entity ?? GAME, variable.property);
      return { type: 'set', slot, value: readingOf(scope, third) };
    }
    case 'TAKE':
      return { type: 'set', slot: placeSlotOf(scope, first), value: PLAYER };
    case 'PUT': {
      const [slot, other] = [placeSlotOf(scope, first), slotOf(scope, second)];
      if (isBinding(second, 'HERE')) return { type: 'set', slot, value: IN_ROOM };
      const isPlace = other !== undefined && other < layout.places;
      return isPlace ? { type: 'join', slot, other } : { type: 'set', slot, value: readingOf(scope, second) };
    }
    case 'SWAP':
      return { type: 'swap', slot: placeSlotOf(scope, first), other: placeSlotOf(scope, second) };
    case 'GOTO':
    case 'MOVE':
      return { type: 'go', room: readingOf(scope, first) };
    case 'END':
      return { type: 'end', isWin: analysis.finish === undefined && textOf(first) === analysis.goal };
    default:
      throw new NotSimulated(`${action.name} is not simulated.`);
  }
}
