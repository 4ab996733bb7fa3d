// The built-in verbs, in the order that `help` lists them.

import { type FormatVersion, isIn } from '../../world/version.ts';
import type { Verb } from '../verb.ts';
import { attack } from './attack.ts';
import { drink, eat } from './consume.ts';
import { drop } from './drop.ts';
import { examine } from './examine.ts';
import { get } from './get.ts';
import { give } from './give.ts';
import { go } from './go.ts';
import { help } from './help.ts';
import { light } from './light.ts';
import { put } from './put.ts';
import { quit } from './quit.ts';
import { read } from './read.ts';
import { talk } from './talk.ts';
import { unlock } from './unlock.ts';
import { use } from './use.ts';
import { exits, inventory, look, map, score } from './views.ts';
import { remove, wear } from './wear.ts';

export const VERBS: readonly Verb[] = [
  go,
  get,
  drop,
  look,
  inventory,
  examine,
  read,
  use,
  give,
  put,
  talk,
  attack,
  eat,
  drink,
  light,
  wear,
  remove,
  unlock,
  exits,
  map,
  score,
  quit,
  help,
];

export const verbsOf = (version: FormatVersion): Verb[] => VERBS.filter((verb) => isIn(version, verb));
