// Guesses what a computed place or thing may turn out to be, as in `MOVE(AT(boat))`, so that the search can be steered
// to bring about the right one. The guesses need not be all that can happen, as the vague effect is kept beside them.

import type { Parameter } from '../../world/language/signatures.ts';
import { argumentsOf, ENTITY_PARAMETERS } from '../../world/language/signatures.ts';
import type { Call, Expression } from '../../world/language/syntax.ts';
import { contains, isBinding, walk } from '../../world/language/syntax.ts';
import type { Id, Rule, Value } from '../../world/world.ts';
import type { Precondition, Words } from './operators.ts';
import { ALWAYS, all, any } from './operators.ts';
import type { Statics } from './statics.ts';
import type { Term, TermContext } from './terms.ts';
import { entityOf, termOf } from './terms.ts';

const MOST_GUESSES = 128;

/** For the first of an action's places or things that is only known in play: each guess, and what it takes. */
export function guessesAt(context: TermContext, action: Call<'action', string>): [TermContext, Precondition][] {
  const node = argumentsOf(action, ...ENTITY_PARAMETERS).find((each) => entityOf(context, each) === undefined);
  const guesses = node ? valuesOf(context, termOf(context, node)) : [];
  if (!node || guesses.length > MOST_GUESSES) return [];
  return guesses.map(([value, guard]) => [{ ...context, found: new Map(context.found).set(node, value) }, guard]);
}

function valuesOf(context: TermContext, term: Term): [Value, Precondition][] {
  const { statics } = context;
  if (term.type === 'place') {
    const { thing } = term;
    return statics.rooms.map((aim) => [
      aim,
      { type: 'lies', thing, aim, holds: (game, instance) => game.place(instance) === aim },
    ]);
  }
  if (term.type !== 'gauge' || term.source.type !== 'property') return [];
  const { entity, property } = term.source;
  return likelyValues(statics, entity, property)
    .filter((value) => statics.world.entities.has(String(term.map(value))))
    .map((value) => [term.map(value), statics.property(entity, property, (other) => other === value)]);
}

/** Steers towards two changing properties being equal, as when a lever must match what was rolled for it. */
export function matching(context: TermContext, left: Expression, right: Expression): Precondition {
  const { statics } = context;
  const sides = [left, right].flatMap((node) => {
    const term = termOf(context, node);
    return term.type === 'gauge' && term.source.type === 'property' ? { ...term.source, map: term.map } : [];
  });
  if (sides.length < 2) return ALWAYS;
  const values = new Set(
    sides.flatMap(({ entity, property, map }) => likelyValues(statics, entity, property).map(map)),
  );
  if (values.size > MOST_GUESSES) return ALWAYS;
  const ways = [...values].map((value) =>
    all(sides.map(({ entity, property, map }) => statics.property(entity, property, (own) => map(own) === value))),
  );
  return { type: 'ideally', lead: any(ways) };
}

/** What a property begins as, and what rules plainly store in it. */
function likelyValues(statics: Statics, entity: Id, property: string): Value[] {
  const stored = statics.usage
    .writesOf(property)
    .flatMap(({ node }) => storedBy(statics, argumentsOf(node, 'value')[0]));
  return [...new Set([statics.blank.get(entity, property), ...stored])];
}

function storedBy(statics: Statics, node: Expression | undefined): readonly Value[] {
  const term = termOf({ statics }, node);
  if (term.type === 'gauge' && term.source.type === 'dice') return term.source.faces.map(term.map);
  return term.type === 'constant' ? [term.value] : term.type === 'here' ? statics.rooms : [];
}

/** The words for which a rule on an open phrase gets an operator each, as what it does is computed from them. */
export function wordsActedOn(statics: Statics, rule: Rule, heard: Words | undefined): Value[] {
  const kinds = new Set<Parameter>();
  walk(rule.effect, (node) => {
    for (const kind of node.type === 'action' ? [...ENTITY_PARAMETERS, 'value' as const] : [])
      if (contains(argumentsOf(node, kind), (inner) => isBinding(inner, 'WORDS'))) kinds.add(kind);
  });
  if (kinds.size === 0) return [];
  const compared = (heard?.tries ?? []).flatMap((node) => storedBy(statics, node));
  const named = [
    ...(kinds.has('room') || kinds.has('holder') ? statics.rooms : []),
    ...(kinds.has('moved') || kinds.has('entity') ? statics.things : []),
  ];
  return [...new Set([...compared, ...named])].slice(0, MOST_GUESSES);
}
