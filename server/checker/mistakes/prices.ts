// Counts, such as money, that are tested for more than they can ever come to.

import { builtInProperty } from '../../engine/properties.ts';
import { readTrigger } from '../../engine/triggers.ts';
import { quote } from '../../formats/diagnostic.ts';
import { signatureOf } from '../../world/language/signatures.ts';
import {
  conjuncts,
  contains,
  type Expression,
  isBinding,
  type Node,
  numberOf,
  textOf,
} from '../../world/language/syntax.ts';
import { anyOf, ME } from '../../world/rule-usage.ts';
import { listOf } from '../../world/text.ts';
import { GAME, type Id, type Rule } from '../../world/world.ts';
import { cutsRuleShort, type Mistake, mistakeAt, nameInQuotes } from './mistake.ts';
import type { WrittenCall, WrittenRules, WrittenScript } from './written-rules.ts';

/** A property of the game, of one thing, or of whichever player acts. */
interface Count {
  readonly owner: Id;
  readonly property: string;
}

/** A number that is written out, or that is one thing's own. */
interface Amount {
  readonly value: number;
  readonly of?: Id;
}

const UNBOUNDED = Number.POSITIVE_INFINITY;
const MOST_PRICES_NAMED = 8;
const MIRRORED: Readonly<Record<string, string>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=' };

export function* pricesTooHigh(written: WrittenRules): Generator<Mistake> {
  const ceilingOf = ceilings(written);
  for (const site of written.comparisons) {
    const { left, right, operator } = site.node;
    for (const [side, other, sense] of [
      [left, right, operator] as const,
      [right, left, MIRRORED[operator] ?? operator] as const,
    ]) {
      const count = countIn(side);
      const ceiling = count ? ceilingOf(count) : UNBOUNDED;
      if (!count || ceiling === UNBOUNDED) continue;
      // `> 3` and `<= 3` both tell 4 from less.
      const excess = sense === '>' || sense === '<=' ? 1 : 0;
      const price = amountsOf(written, site.script, other)?.find(({ value }) => value + excess > ceiling);
      if (!price) continue;
      const asker = price.of === undefined ? 'This' : nameInQuotes(written.world, price.of);
      const message = `${asker} needs ${quote(count.property)} to be ${price.value + excess}, but it can never be more than ${ceiling}.`;
      yield mistakeAt({ script: site.script, node: side }, 'price-too-high', message);
    }
  }
}

/** A choice between purchases may be meant, so this is worth saying only of a world that has not been won. */
export function* shortfalls(written: WrittenRules): Generator<Mistake> {
  const ceilingOf = ceilings(written);
  const bills = new Map<string, { count: Count; first: WrittenCall; prices: Map<string, number> }>();
  for (const site of written.calls('SET')) {
    const count = countIn(site.node);
    const change = count && changeIn(count, site.node.args[2]);
    if (!count || change?.sign !== -1 || !site.script.rule) continue;
    const bill = bills.get(keyOf(count)) ?? { count, first: site, prices: new Map() };
    bills.set(keyOf(count), bill);
    for (const { value, of } of amountsOf(written, site.script, change.by) ?? []) {
      const { at, triggers } = site.script.rule;
      const thing = of ?? (written.world.entities.get(at ?? '')?.kind === 'item' ? at : undefined);
      if (value > 0)
        bill.prices.set(thing === undefined ? quote(triggers[0] ?? '') : nameInQuotes(written.world, thing), value);
    }
  }
  for (const { count, first, prices } of bills.values()) {
    const total = [...prices.values()].reduce((sum, price) => sum + price, 0);
    if (prices.size < 2 || total <= ceilingOf(count)) continue;
    const list = listOf(
      [...prices].map(([name, price]) => `${price} for ${name}`),
      'and',
      MOST_PRICES_NAMED,
    );
    const message = `There is only ever ${ceilingOf(count)} of ${quote(count.property)} to spend, which does not cover ${list}. A win may need more of these than can be paid for.`;
    yield mistakeAt(first, 'price-too-high', message);
  }
}

const keyOf = ({ owner, property }: Count): string => JSON.stringify([owner, property]);

/** What a `GET` reads or a `SET` changes, if that is plain. */
function countIn(node: Node | undefined): Count | undefined {
  if ((node?.type !== 'query' && node?.type !== 'action') || !['GET', 'SET'].includes(node.name)) return undefined;
  const [subject, name] = node.args;
  const owner =
    subject?.type === 'entity'
      ? subject.id
      : isBinding(subject, 'ME')
        ? ME
        : isBinding(subject, 'GAME')
          ? GAME
          : undefined;
  return owner === undefined ? undefined : { owner, property: textOf(name) ?? '' };
}

function isCount(node: Node | undefined, count: Count): boolean {
  const found = countIn(node);
  return found?.owner === count.owner && found.property === count.property;
}

/** `GET(...) + by`, or `GET(...) - by`. */
function changeIn(count: Count, value: Expression | undefined): { sign: 1 | -1; by: Expression } | undefined {
  if (value?.type !== 'binary') return undefined;
  const { left, right, operator } = value;
  if (operator === '-' && isCount(left, count)) return { sign: -1, by: right };
  if (operator !== '+') return undefined;
  return isCount(left, count) ? { sign: 1, by: right } : isCount(right, count) ? { sign: 1, by: left } : undefined;
}

/** Every value that an expression can have, if it is a number or a price that never changes. */
function amountsOf(written: WrittenRules, script: WrittenScript, node: Expression): Amount[] | undefined {
  const value = numberOf(node);
  if (value !== undefined) return [{ value }];
  const property = node.type === 'query' && node.name === 'GET' ? textOf(node.args[1]) : undefined;
  if (node.type !== 'query' || property === undefined || written.writesOf(property).length > 0) return undefined;
  if (builtInProperty(property) && property !== 'value') return undefined;
  const things = written.subjectsOf({ script, node }) ?? written.ownersOf(property);
  if (things.includes(ME)) return undefined;
  return things.map((of) => ({ of, value: Number(written.world.entities.get(of)?.props.get(property) ?? 0) || 0 }));
}

function ceilings(written: WrittenRules): (count: Count) => number {
  const known = new Map<string, number>();
  return (count) => {
    const ceiling = known.get(keyOf(count)) ?? mostEver(written, count);
    known.set(keyOf(count), ceiling);
    return ceiling;
  };
}

/** An upper bound on a count: what it starts at or is set to, with all that can be added. */
function mostEver(written: WrittenRules, count: Count): number {
  const { entities, playerProps, roles, hasSharedScore } = written.world;
  const { owner, property } = count;
  const start = (owner === ME ? playerProps : entities.get(owner)?.props)?.get(property) ?? 0;
  const sets = written.writesOf(property).filter((site) => written.subjectsOf(site)?.includes(owner) ?? true);
  const isEngines = builtInProperty(property) && property !== 'score';
  // A count that is never set is a setting, or has been reported as a mistake of another kind.
  if (typeof start === 'string' || isEngines || sets.length === 0) return UNBOUNDED;

  // A role starts from a count of its own, and a party multiplies what one rule adds.
  const isRoles = [...roles.values()].some(({ props }) => props.has(property));
  const isForEach = sets.some(({ script }) => contains(script.nodes, (node) => node.type === 'for'));
  if (isRoles || isForEach || (hasSharedScore && property === 'score')) return UNBOUNDED;

  let base = start;
  let gains = 0;
  for (const site of sets) {
    if (site.node.name !== 'SET') return UNBOUNDED;
    const value = site.node.args[2];
    const fixed = numberOf(value);
    const change = changeIn(count, value);
    const amounts = change && amountsOf(written, site.script, change.by);
    if (fixed !== undefined) base = Math.max(base, fixed);
    else if (!change || !amounts || !isCount(site.node, count)) return UNBOUNDED;
    else {
      const gain = amounts.reduce((most, each) => Math.max(most, change.sign * each.value), 0);
      if (gain > 0 && !firesOnce(written, site.script.rule, owner)) return UNBOUNDED;
      gains += gain;
    }
  }
  return base + gains;
}

function firesOnce(written: WrittenRules, rule: Rule | undefined, owner: Id): boolean {
  if (!rule) return false;
  if (rule.once === 'game' || (rule.once === 'player' && owner === ME)) return true;
  // A rule with no `once` must do away with something that it needs, and not be cut short before it has.
  const cut = rule.effect.findIndex((step) => contains([step], cutsRuleShort));
  const isAddedEarly =
    cut >= 0 && contains(rule.effect.slice(0, cut + 1), (node) => signatureOf(node).changes === 'property');
  const sure = isAddedEarly ? rule.effect.slice(0, cut) : rule.effect;
  const tests = rule.condition ? conjuncts(rule.condition) : [];
  return sure.some(
    (step) =>
      step.type === 'action' &&
      (usesUp(written, rule, tests, step.name, step.args) || raisesFlag(written, tests, step, owner)),
  );
}

/** `PUT(purse, NOWHERE)`, where the rule needs the purse and nothing brings it back. */
function usesUp(
  written: WrittenRules,
  rule: Rule,
  tests: readonly Expression[],
  name: string,
  [thing, place]: readonly Expression[],
): boolean {
  if (name !== 'PUT' || thing?.type !== 'entity' || !isBinding(place, 'NOWHERE')) return false;
  const { id } = thing;
  const { world } = written;
  const isAtHand =
    rule.at === id &&
    rule.triggers.every((on) => ['verb', 'after', 'custom', 'phrase'].includes(readTrigger(world, rule, on).type));
  const isHeld = tests.some(
    (test) => test.type === 'query' && test.name === 'HAS' && test.args[1]?.type === 'entity' && test.args[1].id === id,
  );
  const comesBack = anyOf(written.broughtIntoPlay())(id);
  return (isAtHand || isHeld) && !comesBack && !world.carried.includes(id);
}

/** `SET(GAME, 'paid', TRUE)`, where the rule needs `NOT GET(GAME, 'paid')` and nothing lowers it. */
function raisesFlag(written: WrittenRules, tests: readonly Expression[], step: Node, owner: Id): boolean {
  const flag = countIn(step);
  if (!flag || builtInProperty(flag.property)) return false;
  // Each player, and each copy of a thing, has a flag of its own.
  if (flag.owner !== GAME && !(flag.owner === ME && owner === ME)) return false;
  return (
    tests.some((test) => test.type === 'unary' && test.operator === 'NOT' && isCount(test.operand, flag)) &&
    written.writesOf(flag.property).every(({ node }) => node.name === 'SET' && numberOf(node.args[2]))
  );
}
