// Finds the things whose order of arrival can matter, because a name or a query takes the first that fits.
import { walk } from '../../world/language/syntax.ts';
import type { Id } from '../../world/world.ts';
import type { Survey } from './survey.ts';
import { candidatesOf, isLookUp, operandsOf } from './terms.ts';

export function orderedThings(survey: Survey): Set<Id> {
  const ordered = new Set([...survey.things.filter((thing) => survey.isCopied(thing)), ...survey.confusable]);
  walk(survey.ruleText(), (node) => {
    for (const operand of operandsOf(node)) {
      if (!isLookUp(operand)) continue;
      const candidates = candidatesOf({ survey }, operand.name, operand.args[1]);
      if (candidates.length > 1) for (const thing of candidates) ordered.add(thing);
    }
  });
  // What is in the first holder comes before what is in the second.
  if (ordered.size > 0) for (const thing of survey.things) if (survey.isHolder(thing)) ordered.add(thing);
  return ordered;
}
