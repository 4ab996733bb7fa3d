// Reads a rule's `on`.

import { firstWord, fold } from '../world/text.ts';
import type { Rule, World } from '../world/world.ts';
import { VERBS } from './verbs/index.ts';

export const MOMENTS = ['start', 'enter', 'leave', 'before', 'every turn'] as const;

export type Moment = (typeof MOMENTS)[number];

export type Trigger =
  | { readonly type: 'moment'; readonly key: Moment }
  /** `tick`, or a timer: no player acts. */
  | { readonly type: 'clock'; readonly key: string; readonly timer?: string }
  | { readonly type: 'verb' | 'after'; readonly key: string; readonly verb: string }
  /** A verb that the world adds: `pull X`, `tie X to Y`. */
  | { readonly type: 'custom'; readonly key: string; readonly words: string; readonly preposition?: string }
  /** A whole line or, if `open`, the start of one. */
  | { readonly type: 'phrase'; readonly key: string; readonly words: string; readonly open: boolean }
  | { readonly type: 'invalid'; readonly message: string };

const HAS_AN_OBJECT = /(?:^| )[XY](?: |$)/;

const isBuiltIn = (name: string): boolean => VERBS.some((verb) => verb.name === name);

export const afterKey = (verb: string): string => `after ${verb}`;

export const timerKey = (name: string): string => `timer ${name}`;

export function isAtAThing(world: World, { at }: Rule): boolean {
  return at !== undefined && world.entities.get(at)?.kind !== 'room';
}

export function readTrigger(world: World, rule: Rule, on: string): Trigger {
  return parseTrigger(on, isAtAThing(world, rule));
}

/** Needs no world, so that a trigger can be checked even when its world has flaws. */
export function parseTrigger(on: string, isAboutThing: boolean): Trigger {
  const quoted = /^'(.*)'$/.exec(on)?.[1];
  if (quoted !== undefined) return phrase(quoted);

  const key = fold(on);
  const moment = MOMENTS.find((each) => each === key);
  if (moment) return { type: 'moment', key: moment };
  if (key === 'tick') return { type: 'clock', key };
  const [word, rest] = firstWord(key);
  if (word === 'timer')
    return rest ? { type: 'clock', key, timer: rest } : invalid('A timer needs a name: "timer NAME".');
  if (word === 'own' && HAS_AN_OBJECT.test(on)) return ownVerb(firstWord(on)[1]);
  if (isBuiltIn(key)) return { type: 'verb', key, verb: key };
  if (key.startsWith('after ')) {
    const verb = key.slice('after '.length);
    return isBuiltIn(verb) ? { type: 'after', key, verb } : invalid(`"${verb}" is not a built-in verb.`);
  }
  const pattern = HAS_AN_OBJECT.test(on) ? on : isAboutThing && !key.includes(' ') ? `${key} X` : undefined;
  const verb = pattern === undefined ? phrase(on) : ownVerb(pattern);
  if (verb.type !== 'custom' || verb.preposition || !isBuiltIn(verb.words)) return verb;
  return { type: 'verb', key: verb.words, verb: verb.words };
}

function ownVerb(pattern: string): Trigger {
  const [, head, between] = /^(.+?) X(?: (.+) Y)?$/.exec(pattern) ?? [];
  if (head === undefined) return invalid(`"${pattern}" is neither "WORDS X" nor "WORDS X WORDS Y".`);
  const words = fold(head);
  const preposition = between && fold(between);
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
