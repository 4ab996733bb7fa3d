// Finds the effects that can make a property pass a test, taking care over counters, which pass it only step by step.

import { asNumber } from '../../engine/evaluate.ts';
import type { Precondition, Test } from '../model/operators.ts';
import type { Statics } from '../model/statics.ts';
import type { VariableIndex } from '../model/variables.ts';
import type { Occurrence } from './effect-index.ts';
import { Gate } from './gates.ts';
import type { Network } from './network.ts';
import type { StateTest } from './state-tests.ts';

type PropertyTest = Extract<Precondition, { type: 'property' }>;

/** What a relaxation lends for making the gates. */
export interface Wiring {
  readonly statics: Statics;
  readonly network: Network;
  readonly writers: VariableIndex<Occurrence>;
  /** The gate that opens once an effect has been brought about. */
  readonly written: (occurrence: Occurrence) => Gate;
  readonly testOf: (precondition: Precondition) => StateTest | undefined;
}

/** A counter is taken never to wrap round if that is more than a million of its steps away. */
const LONGEST_STEP = 1000;
const NEAR_WRAPPING = 2 ** 30;

/** The achievers of a test on a property. Those that step it in the direction `ignored` are left out. */
export function achieversOf(wiring: Wiring, precondition: PropertyTest, ignored = 0): Gate[] {
  const sure: Gate[] = [];
  const unsure: Gate[] = [];
  const headroom = new Map<number, Gate | undefined>();
  for (const occurrence of wiring.writers.find(precondition)) {
    const { write } = occurrence.effect;
    const written = (): Gate => wiring.written(occurrence);
    if (write.type === 'set' && write.value !== undefined) {
      if (precondition.test(write.value)) sure.push(written());
      continue;
    }
    if (write.type === 'set' && write.step === 0) {
      sure.push(new Gate('all', [written(), wiring.network.lastResort]));
      continue;
    }
    const step = (write.type === 'set' && write.step) || 0;
    const direction = Math.abs(step) <= LONGEST_STEP ? Math.sign(step) : 0;
    if (direction !== 0 && direction === ignored) continue;
    if (!headroom.has(direction)) headroom.set(direction, shortOf(wiring, precondition, direction));
    const room = headroom.get(direction);
    // A plan wants every step towards what is needed, and none away from it.
    const isAway = room && !Number.isFinite(precondition.bounds?.[direction > 0 ? 0 : 1]);
    (isAway ? sure : unsure).push(room ? new Gate('all', [written(), room]) : written());
  }
  // A new copy starts afresh.
  const { statics } = wiring;
  if (
    statics.isSpawned(precondition.entity) &&
    precondition.test(statics.blank.get(precondition.entity, precondition.property))
  )
    sure.push(wiring.network.always);
  return unsure.length > 0 ? [...sure, new Gate('tally', unsure)] : sure;
}

/** A counter that steps one way comes to pass a test only if it has not gone past all the values that do. */
function shortOf(wiring: Wiring, { entity, property, bounds }: PropertyTest, direction: number): Gate | undefined {
  const limit = direction === 0 ? undefined : bounds?.[direction > 0 ? 1 : 0];
  if (limit === undefined || !Number.isFinite(limit)) return undefined;
  const test: Test = (value) =>
    (limit - asNumber(value)) * direction > 0 || asNumber(value) * direction > NEAR_WRAPPING;
  const precondition = { type: 'property', entity, property, test } as const;
  return wiring.network.gate(
    undefined,
    () => achieversOf(wiring, precondition, direction),
    wiring.testOf(precondition),
  );
}
