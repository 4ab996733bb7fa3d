// Mistakes in what a rule, a lock or an exit needs a player to hold.

import { quote } from '../../formats/diagnostic.ts';
import { appendTo } from '../../world/collections.ts';
import type { Path } from '../../world/flaw.ts';
import { isBinding, textOf } from '../../world/language/syntax.ts';
import { anyOf } from '../../world/rule-usage.ts';
import { fold } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import { type Mistake, nameInQuotes } from './mistake.ts';
import type { WrittenRules } from './written-rules.ts';

/** `wanted` is an id or a name. */
interface Requirement {
  readonly wanted: string;
  readonly path: Path;
  readonly offset?: number;
}

export function* uncarriableThings(written: WrittenRules): Generator<Mistake> {
  const { world } = written;
  const canBeHeld = holdable(written);
  const byLabel = new Map<string, Id[]>();
  for (const { id, labels } of world.entities.values()) for (const label of labels) appendTo(byLabel, label, id);

  const seen = new Set<string>();
  for (const { wanted, path, offset } of requirements(written)) {
    if (seen.has(wanted)) continue;
    seen.add(wanted);
    const things = [...(world.entities.has(wanted) ? [wanted] : []), ...(byLabel.get(fold(wanted)) ?? [])];
    if (things.some(canBeHeld)) continue;
    const [thing] = things;
    if (thing === undefined) {
      yield {
        code: 'missing-item',
        path,
        offset,
        message: `${quote(wanted)} is needed here, but no thing has that id or name.`,
      };
    } else {
      const message = `${nameInQuotes(world, thing)} must be carried for this, but it is not portable, and no rule hands it over.`;
      yield { code: 'cannot-be-carried', path, offset, message };
    }
  }
}

/** A lock takes a thing by its id or by its name, so one that means an id also opens to whatever else has that name. */
export function* ambiguousKeys(written: WrittenRules): Generator<Mistake> {
  const { entities } = written.world;
  const byName = new Map<string, Id[]>();
  for (const { id, kind, labels } of entities.values()) if (kind === 'item') appendTo(byName, labels[0] ?? '', id);
  for (const { wanted, path } of locks(written)) {
    const other = entities.has(wanted) ? byName.get(fold(wanted))?.find((id) => id !== wanted) : undefined;
    if (other === undefined) continue;
    const message = `This lock fits two things: ${quote(wanted)}, and ${quote(other)}, whose name is ${nameInQuotes(written.world, other)}.`;
    yield { code: 'ambiguous-key', path, message };
  }
}

function* requirements(written: WrittenRules): Generator<Requirement> {
  for (const { script, node } of written.calls('HAS', 'FIND')) {
    const [holder, thing] = node.args;
    const wanted = thing?.type === 'entity' ? thing.id : textOf(thing);
    if (wanted && isBinding(holder, 'ME')) yield { wanted, path: script.path, offset: thing?.offset };
  }
  yield* locks(written);
}

function* locks(written: WrittenRules): Generator<Requirement> {
  const { rooms, things = {} } = written.definition;
  for (const [id, { exits = {} }] of Object.entries(rooms)) {
    for (const [name, exit] of Object.entries(exits)) {
      const keys = typeof exit === 'string' ? [] : (exit.keys ?? []);
      for (const [index, wanted] of keys.entries()) yield { wanted, path: ['rooms', id, 'exits', name, 'keys', index] };
    }
  }
  for (const [id, { props }] of Object.entries(things)) {
    if (props?.key && typeof props.key === 'string') yield { wanted: props.key, path: ['things', id, 'props', 'key'] };
  }
}

/** A test of whether a player could ever hold a thing, which errs towards yes. */
function holdable(written: WrittenRules): (id: Id) => boolean {
  const { entities, carried } = written.world;
  const placings = written.placings('place', 'copies').filter((placing) => written.holdersOf(placing)?.length !== 0);
  const isHandedOver = anyOf([
    carried,
    written.ownersOf('portable'),
    ...written.writesOf('portable').map((site) => written.subjectsOf(site)),
    ...placings.map(({ script, moved }) => written.candidates(script, moved)),
  ]);
  const canBeHeld = (id: Id | undefined): boolean =>
    id !== undefined && (isHandedOver(id) || canBeHeld(entities.get(id)?.place));
  return canBeHeld;
}
