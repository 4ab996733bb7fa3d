// What each version of the native format added to the one before. This is the only record of which word came when, so
// adding a version is adding a step here. A released step must never change, as stored worlds are read through it.
import { z } from 'zod';
import type { WorldDefinition } from '../definition.ts';
import type { FormatVersion } from '../version.ts';

export interface MigrationStep {
  /** The version that the step leads to. */
  readonly version: FormatVersion;
  /** New keys, by the kind of object that takes them. In an older file they are ignored. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
  /** Older keys that now take more kinds of value, by the kind of object, with what each took before. */
  readonly widenedKeys?: Readonly<Record<string, Readonly<Record<string, z.ZodType>>>>;
  /** Whether it brought `FOR`, dotted properties and assignment, and gave braces a meaning. */
  readonly addsShorthand?: true;
  readonly properties: readonly string[];
  /** New functions and bindings of the rule language. */
  readonly ruleWords: readonly string[];
  readonly verbs: readonly string[];
  /** For an older verb, the new one that took over one of its spellings. Rules on the old verb must hear both. */
  readonly splitVerbs: Readonly<Record<string, string>>;
  /** New triggers that are not verbs. One that ends in a space is followed by more words. */
  readonly triggers: readonly string[];
  /** Settings whose default changed, with the value that an older world has unless it says otherwise. */
  readonly oldDefaults: Partial<WorldDefinition>;
}

export const MIGRATION_STEPS: readonly MigrationStep[] = [
  {
    version: 2,
    keys: {
      file: ['players', 'pace', 'goals'],
      room: ['dark', 'darkText'],
      thing: ['route', 'topics'],
      rule: ['hint', 'clue'],
    },
    properties: ['openable', 'closed', 'fuel', 'follows', 'halted'],
    ruleWords: ['DARK', 'START', 'CANCEL', 'WALK', 'TELL', 'VERB', 'WAY', 'WORDS'],
    verbs: ['ask', 'extinguish', 'open', 'close', 'lock', 'wait', 'goals'],
    splitVerbs: { unlock: 'open' },
    triggers: ['before', 'every turn', 'tick', 'timer ', 'own '],
    oldDefaults: { exactWording: true },
  },
  {
    version: 3,
    keys: {
      file: [
        'author',
        'version',
        'licence',
        'minutes',
        'cover',
        'words',
        'wordLength',
        'sharedScore',
        'roles',
        'endings',
      ],
      exit: ['by', 'via'],
      thing: ['private', 'shrug'],
      topic: ['private', 'choices'],
      rule: ['private'],
      goal: ['hints'],
    },
    widenedKeys: { thing: { carried: z.boolean() }, rule: { do: z.string() }, topic: { do: z.string() } },
    addsShorthand: true,
    properties: ['enterable', 'vehicle', 'capacity'],
    ruleWords: ['ROLE', 'COUNT', 'WHISPER', 'SWAP', 'GOTO', 'FINISH', 'FOR', 'LOOK', 'INVENTORY'],
    verbs: ['board', 'disembark', 'choice', 'order', 'role', 'about'],
    splitVerbs: {},
    triggers: [],
    oldDefaults: {},
  },
];
