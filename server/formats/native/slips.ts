// Native worlds may invent properties, phrases and things, so a slip of the keyboard makes a valid world that does
// nothing. These are the slips that can be recognised.

import { builtInProperties } from '../../engine/properties.ts';
import { MOMENTS } from '../../engine/triggers.ts';
import type { WorldDefinition } from '../../world/definition.ts';
import type { Path } from '../../world/flaw.ts';
import { nearestWord } from '../../world/spelling.ts';
import { quote } from '../diagnostic.ts';
import type { Draft } from '../draft.ts';
import type { Place } from '../reading/source.ts';

/** The part of a world that was written in the native format, and that has been added to the draft. */
export interface Written extends Pick<WorldDefinition, 'things' | 'rules'> {
  /** The ids of the things that the draft had before. */
  readonly earlierThings: readonly string[];
}

export function warnOfSlips({ things = {}, rules = [], earlierThings }: Written, draft: Draft, root: Place): void {
  const { definition, report } = draft;
  const warn = (path: Path, typed: string, meant: string): void =>
    report.add(
      'likely-typo',
      () => draft.placeOf(path).place ?? root,
      `${quote(typed)} may be a slip for ${quote(meant)}.`,
    );
  let wholeText: string | undefined;
  const isInRuleText = (name: string): boolean => {
    wholeText ??= JSON.stringify(definition);
    return wholeText.includes(`'${name}'`) || wholeText.includes(`\\"${name}\\"`);
  };

  const builtIn = builtInProperties();
  const known = new Set(earlierThings);
  const meanings = new Map<string, string | undefined>();
  for (const [id, thing] of Object.entries(things)) {
    const isNameless = !known.has(id) && thing.name === undefined && thing.in === undefined && !thing.carried;
    const meantThing = isNameless ? nearestWord(id, earlierThings) : undefined;
    if (meantThing) warn(['things', id], id, meantThing);
    for (const name of Object.keys(thing.props ?? {}).filter((name) => !builtIn.includes(name))) {
      if (!meanings.has(name)) {
        const near = nearestWord(name, builtIn);
        meanings.set(name, near && !isInRuleText(name) ? near : undefined);
      }
      const meant = meanings.get(name);
      if (meant) warn(['things', id, 'props', name], name, meant);
    }
  }

  const firstIndex = (definition.rules?.length ?? 0) - rules.length;
  for (const [index, { on, at }] of rules.entries()) {
    const isAboutThing = at !== undefined && !Object.hasOwn(definition.rooms, at);
    for (const [position, text] of [on].flat().entries()) {
      const moment = isAboutThing || text.startsWith("'") ? undefined : nearestWord(text.toLowerCase(), MOMENTS);
      const meant = text.endsWith(' x') ? `${text.slice(0, -1)}X` : moment;
      if (meant) warn(['rules', firstIndex + index, 'on', position], text, meant);
    }
  }
}
