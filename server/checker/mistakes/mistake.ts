// A mistake of logic: the world loads and plays, but cannot do what its author wrote.

import type { Code } from '../../formats/codes.ts';
import { quote } from '../../formats/diagnostic.ts';
import type { Path } from '../../world/flaw.ts';
import { signatureOf, stopsRules } from '../../world/language/signatures.ts';
import type { Node } from '../../world/language/syntax.ts';
import { ME } from '../../world/rule-usage.ts';
import { nearestWord } from '../../world/spelling.ts';
import type { Id } from '../../world/world.ts';
import { GAME, type World } from '../../world/world.ts';
import type { Site } from './written-rules.ts';

export interface Mistake {
  readonly code: Code;
  /** The part of the definition that it is about, and the place in that part's rule text. */
  readonly path: Path;
  readonly offset?: number;
  readonly message: string;
}

export const mistakeAt = ({ script, node }: Site, code: Code, message: string): Mistake => ({
  code,
  path: script.path,
  offset: node.offset,
  message,
});

/** As the author's rules name it. */
export const idAsWritten = (id: Id): string => (id === GAME ? 'GAME' : id === ME ? 'ME' : quote(id));

/** As players know it. */
export const nameInQuotes = ({ entities }: World, id: Id): string => quote(entities.get(id)?.name || id);

/** Names that differ only in their digits are a series, and no slip. */
export function nearSpelling(name: string, known: readonly string[]): string | undefined {
  const bare = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');
  const others = known.filter((word) => word.replace(/\d/g, '') !== name.replace(/\d/g, ''));
  return others.find((word) => bare(word) === bare(name)) ?? nearestWord(name, others);
}

/** Whether no later rule is tried after an action. */
export const cutsRuleShort = (node: Node): boolean => stopsRules(node) || signatureOf(node).changes === 'ending';
