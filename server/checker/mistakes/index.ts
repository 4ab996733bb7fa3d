// The mistakes of logic that can be found without playing. Each is named only when there is no doubt of it.

import type { Built } from '../../formats/load.ts';
import type { Verdict } from '../finding.ts';
import { ambiguousKeys, uncarriableThings } from './carrying.ts';
import type { Mistake } from './mistake.ts';
import { actionsOnOthers, exitsByNoVehicle, spellingsOfNothing } from './party.ts';
import { pricesTooHigh, shortfalls } from './prices.ts';
import { inertProperties, misusedProperties } from './properties.ts';
import { deadRules, impossibleTests, strayTimers } from './triggers.ts';
import { WrittenRules } from './written-rules.ts';

const FINDERS: readonly ((written: WrittenRules) => Iterable<Mistake>)[] = [
  misusedProperties,
  inertProperties,
  deadRules,
  strayTimers,
  impossibleTests,
  uncarriableThings,
  ambiguousKeys,
  pricesTooHigh,
  actionsOnOthers,
  exitsByNoVehicle,
  spellingsOfNothing,
];

/** The mistakes in what the author wrote in the native format. They cannot be asked to mend rules that an importer made. */
export function mistakesIn({ world, definition, isWritten }: Built, verdict: Verdict): Mistake[] {
  const written = new WrittenRules(world, definition);
  const inFiles = (found: Iterable<Mistake>): Mistake[] => [...found].filter(({ path }) => isWritten(path));
  const mistakes = FINDERS.flatMap((find) => inFiles(find(written)));
  const isUnexplained = mistakes.length === 0 && (verdict === 'unwinnable' || verdict === 'unknown');
  return isUnexplained ? inFiles(shortfalls(written)) : mistakes;
}
