// Rewrites a definition in a later version's words, so that a rules file can bring those words to a world that was
// written without them. Whatever the world had called by one of the new names keeps its meaning under another.

import { builtInProperty } from '../../engine/properties.ts';
import { parseTrigger, spellingOf } from '../../engine/triggers.ts';
import type { PropertiesDefinition, WorldDefinition } from '../../world/definition.ts';
import { parseCondition, parseEffect } from '../../world/language/parser.ts';
import { printId, printString } from '../../world/language/printer.ts';
import { RuleSyntaxError, scan } from '../../world/language/scanner.ts';
import { argumentsOf, DIALECTS } from '../../world/language/signatures.ts';
import { type Node, walk } from '../../world/language/syntax.ts';
import { plainLine, squeeze } from '../../world/text.ts';
import type { FormatVersion } from '../../world/version.ts';

export function upgrade(definition: WorldDefinition, version: FormatVersion): void {
  const old = definition.rushlight;
  if (version <= old) return;
  definition.exactWording ??= old === 1;
  definition.rushlight = version;
  // `own_fuel` itself must then give way, or the two would become one.
  const renamed = (name: string): string => {
    const stem = name.replace(/^(?:own_)*/, '');
    return builtInProperty(version, stem) && !builtInProperty(old, stem) ? `own_${name}` : name;
  };
  const condition = (source: string): string =>
    respelt(source, () => [parseCondition(source, DIALECTS[old]) ?? []].flat(), renamed);

  const rooms = Object.values(definition.rooms);
  for (const { props } of [...rooms, ...Object.values(definition.things ?? {}), { props: definition.player }]) {
    if (props) renameKeys(props, renamed);
  }
  for (const exit of rooms.flatMap(({ exits = {} }) => Object.values(exits))) {
    if (typeof exit !== 'string') exit.if &&= condition(exit.if);
  }
  for (const rule of definition.rules ?? []) {
    const effect = rule.do ?? '';
    rule.if &&= condition(rule.if);
    rule.do &&= respelt(effect, () => parseEffect(effect, DIALECTS[old]), renamed);
    const isAboutThing = rule.at !== undefined && !Object.hasOwn(definition.rooms, rule.at);
    const trigger = (on: string): string => {
      const [was, is] = [old, version].map((each) => parseTrigger(each, squeeze(plainLine(on)), isAboutThing));
      return was && JSON.stringify(was) !== JSON.stringify(is) ? (spellingOf(was) ?? on) : on;
    };
    rule.on = typeof rule.on === 'string' ? trigger(rule.on) : rule.on.map(trigger);
  }
}

/** In place, as the draft knows where a part was written by the part itself. */
function renameKeys(props: PropertiesDefinition, renamed: (name: string) => string): void {
  const entries = Object.entries(props).filter(([name]) => renamed(name) !== name);
  for (const [name] of entries) delete props[name];
  for (const [name, value] of entries) props[renamed(name)] = value;
}

/** Changes only the tokens that need it. Text that does not parse is left for the compiler to report. */
function respelt(source: string, parse: () => readonly Node[], renamed: (name: string) => string): string {
  const edits: [offset: number, text: string][] = [];
  try {
    walk(parse(), (node) => {
      if (node.type === 'entity' && /^[A-Z]+$/.test(node.id)) edits.push([node.offset, printId(node.id)]);
      const [name] = argumentsOf(node, 'property');
      if (name?.type === 'literal' && typeof name.value === 'string' && renamed(name.value) !== name.value)
        edits.push([name.offset, printString(renamed(name.value))]);
    });
  } catch (error) {
    if (!(error instanceof RuleSyntaxError)) throw error;
  }
  return edits
    .sort(([a], [b]) => b - a)
    .reduce((text, [offset, token]) => text.slice(0, offset) + token + text.slice(scan(text, offset).end), source);
}
