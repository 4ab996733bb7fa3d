// Reads a rule's `on`.

import { fold } from '../world/text.ts';
import type { FormatVersion } from '../world/version.ts';
import type { Rule, World } from '../world/world.ts';
import { verbsOf } from './verbs/index.ts';

export type Trigger =
  | { readonly type: 'moment'; readonly key: 'start' | 'enter' | 'leave' }
  | { readonly type: 'verb' | 'after'; readonly key: string; readonly verb: string }
  /** A verb that the world adds: `pull X`, `tie X to Y`. */
  | { readonly type: 'custom'; readonly key: string; readonly words: string; readonly preposition?: string }
  /** A whole line or, if `open`, the start of one. */
  | { readonly type: 'phrase'; readonly key: string; readonly words: string; readonly open: boolean }
  | { readonly type: 'invalid'; readonly message: string };

const isBuiltIn = (version: FormatVersion, name: string): boolean =>
  verbsOf(version).some((verb) => verb.name === name);

export const afterKey = (verb: string): string => `after ${verb}`;

export function readTrigger(world: World, rule: Rule, on: string): Trigger {
  return parseTrigger(world.version, on, rule.at !== undefined && world.entities.get(rule.at)?.kind !== 'room');
}

/** Needs no world, so that a trigger can be checked even when its world has flaws. */
export function parseTrigger(version: FormatVersion, on: string, isAboutThing: boolean): Trigger {
  const quoted = /^'(.*)'$/.exec(on)?.[1];
  if (quoted !== undefined) return phrase(quoted);

  const key = fold(on);
  if (key === 'start' || key === 'enter' || key === 'leave') return { type: 'moment', key };
  if (isBuiltIn(version, key)) return { type: 'verb', key, verb: key };
  if (key.startsWith('after ')) {
    const verb = key.slice('after '.length);
    return isBuiltIn(version, verb) ? { type: 'after', key, verb } : invalid(`"${verb}" is not a built-in verb.`);
  }
  if (/(?:^| )[XY](?: |$)/.test(on)) return customVerb(version, on);
  return isAboutThing && !key.includes(' ') ? customVerb(version, `${key} X`) : phrase(on);
}

function customVerb(version: FormatVersion, pattern: string): Trigger {
  const [, head, between] = /^(.+?) X(?: (.+) Y)?$/.exec(pattern) ?? [];
  if (head === undefined) return invalid(`"${pattern}" is neither "WORDS X" nor "WORDS X WORDS Y".`);
  const words = fold(head);
  const preposition = between && fold(between);
  if (!preposition && isBuiltIn(version, words)) return { type: 'verb', key: words, verb: words };
  return { type: 'custom', key: preposition ? `${words} X ${preposition} Y` : `${words} X`, words, preposition };
}

function phrase(text: string): Trigger {
  const open = text.endsWith(' *');
  const words = fold(open ? text.slice(0, -2) : text);
  if (!words) return invalid('The phrase is empty.');
  return { type: 'phrase', key: open ? `'${words}' *` : `'${words}'`, words, open };
}

function invalid(message: string): Trigger {
  return { type: 'invalid', message };
}
