// The built-in verbs, in the order that `help` lists them.
import { type FormatVersion, isIn } from '../../world/version.ts';
import type { Verb } from '../verb.ts';
import { attack } from './attack.ts';
import { drink } from './drink.ts';
import { drop } from './drop.ts';
import { eat } from './eat.ts';
import { examine } from './examine.ts';
import { exits } from './exits.ts';
import { get } from './get.ts';
import { give } from './give.ts';
import { go } from './go.ts';
import { help } from './help.ts';
import { inventory } from './inventory.ts';
import { light } from './light.ts';
import { look } from './look.ts';
import { map } from './map.ts';
import { put } from './put.ts';
import { quit } from './quit.ts';
import { read } from './read.ts';
import { remove } from './remove.ts';
import { score } from './score.ts';
import { talk } from './talk.ts';
import { unlock } from './unlock.ts';
import { use } from './use.ts';
import { wear } from './wear.ts';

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
