// Lists a world's texts, each with how it comes to be read and by whom, so that hints can tell who may know what.

import { afterKey, isAtAThing } from '../../engine/triggers.ts';
import { argumentsOf } from '../../world/language/signatures.ts';
import type { Expression, Statement } from '../../world/language/syntax.ts';
import { conjuncts } from '../../world/language/syntax.ts';
import { fold } from '../../world/text.ts';
import type { Id, Passage, Rule, Template, World } from '../../world/world.ts';

export interface Teller {
  readonly text: Template;
  /** All that must hold for it to be shown. */
  readonly conditions: readonly Expression[];
  /** The thing or the room that it belongs to. */
  readonly source?: Id;
  /** The verb that shows it, if examining or reading its source does. */
  readonly verb?: 'examine' | 'read';
  readonly rule?: Rule;
  /** The role whose briefing it is part of. */
  readonly role?: string;
  readonly isPrivate?: boolean;
}

type Told = Pick<Teller, 'text' | 'conditions' | 'isPrivate'>;

const negated = (operand: Expression): Expression => ({ type: 'unary', operator: 'NOT', operand, offset: 0 });

export function tellersOf(world: World): Teller[] {
  const tellers: Teller[] = [];
  const add = (told: readonly Told[], origin: Partial<Teller>): void => {
    for (const each of told) if (each.text) tellers.push({ ...origin, ...each });
  };
  for (const { id, kind, props } of world.entities.values()) {
    const written = (name: string): Told[] => [
      { text: world.templates.get(id)?.get(name) ?? String(props.get(name) ?? ''), conditions: [] },
    ];
    const origin = { source: id, isPrivate: world.privateThings.has(id) };
    const verb = kind === 'room' ? undefined : 'examine';
    add([...written('text'), ...inProse(world.prose.get(id) ?? [])], { ...origin, verb });
    add(written('writing'), { ...origin, verb: 'read' });
    add(written('speech'), origin);
  }
  for (const { id, briefing } of world.roles.values()) add(inProse(briefing), { role: id, isPrivate: true });
  const answers = [...world.topics.values(), ...world.menus.values()].flat();
  for (const { rule, text } of [...world.rules.map((rule) => ({ rule, text: [] })), ...answers]) {
    const own = rule.condition ? conjuncts(rule.condition) : [];
    const isAtThing = isAtAThing(world, rule);
    const verb = (['read', 'examine'] as const).find(
      (name) => isAtThing && rule.triggers.some((on) => [name, afterKey(name)].includes(fold(on))),
    );
    add([...inProse(text, own), ...inActions(rule.effect, own)], {
      source: rule.at,
      verb,
      rule,
      isPrivate: rule.isPrivate,
    });
  }
  return tellers;
}

function inProse(passages: readonly Passage[], outer: readonly Expression[] = []): Told[] {
  return passages.flatMap(({ condition, text, otherwise }) => [
    { text, conditions: [...outer, ...(condition ? conjuncts(condition) : [])] },
    ...(condition ? [{ text: otherwise, conditions: [...outer, negated(condition)] }] : []),
  ]);
}

function inActions(statements: readonly Statement[], conditions: readonly Expression[]): Told[] {
  return statements.flatMap((statement): Told[] => {
    if (statement.type === 'for') return inActions(statement.body, conditions);
    if (statement.type === 'action') {
      const privacy = statement.name === 'WHISPER' && { isPrivate: true };
      return argumentsOf(statement, 'text').map((text) => ({ text, conditions, ...privacy }));
    }
    return [
      ...inActions(statement.whenTrue, [...conditions, ...conjuncts(statement.condition)]),
      ...inActions(statement.whenFalse, [...conditions, negated(statement.condition)]),
    ];
  });
}
