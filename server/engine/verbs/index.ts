// The built-in verbs, in the order that `help` lists them.

import type { Verb } from '../verb.ts';
import { attack } from './attack.ts';
import { board, disembark } from './board.ts';
import { drink, eat } from './consume.ts';
import { drop } from './drop.ts';
import { examine } from './examine.ts';
import { get } from './get.ts';
import { give } from './give.ts';
import { go } from './go.ts';
import { help } from './help.ts';
import { extinguish, light } from './light.ts';
import { close, open } from './open.ts';
import { put } from './put.ts';
import { quit } from './quit.ts';
import { read } from './read.ts';
import { role } from './role.ts';
import { ask, choice, order, talk } from './talk.ts';
import { lock, unlock } from './unlock.ts';
import { use } from './use.ts';
import { about, exits, goals, inventory, look, map, score } from './views.ts';
import { wait } from './wait.ts';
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
  ask,
  choice,
  order,
  board,
  disembark,
  attack,
  eat,
  drink,
  light,
  extinguish,
  wear,
  remove,
  open,
  close,
  unlock,
  lock,
  wait,
  goals,
  role,
  about,
  exits,
  map,
  score,
  quit,
  help,
];
