// Says where a path is in a world, in the words that the forms use.

import type { WorldDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { titleOf } from './occasions.ts';
import { nameOf, type Part, partAround } from './parts.ts';
import { valueAt } from './reading.ts';

const FIELDS: Readonly<Record<string, string>> = {
  in: 'the starting place',
  alsoIn: 'another place',
  route: 'a stop on the route',
  topics: 'a topic',
  door: 'the door',
  keys: 'a key',
  props: 'a property',
  text: 'the description',
  name: 'the name',
  title: 'the title',
  blurb: 'the blurb',
};

const GOAL_FIELDS: Readonly<Record<string, string>> = { if: 'what opens ', done: 'what meets ' };

export function nameOfPart(world: WorldDefinition, part: Part): string {
  if (part.length === 0) return 'the world';
  if (part.length === 4) return `the way ${part[3]} from ${nameOf(world, part[1])}`;
  if (part[0] !== 'rules') return nameOf(world, part[1]);
  const rule = world.rules?.[part[1]];
  return rule ? `the rule: ${titleOf(world, rule)}` : 'a rule';
}

export function describe(world: WorldDefinition, path: Path): string {
  const part = partAround(world, path);
  const goal = path[0] === 'goals' ? world.goals?.[Number(path[1])] : undefined;
  if (goal) return `${GOAL_FIELDS[`${path[2]}`] ?? ''}the goal “${goal.text}”`;
  if ((path[0] === 'roles' || path[0] === 'endings') && path.length > 1)
    return `the ${path[0].slice(0, -1)} “${path[1]}”`;
  const topic = path[2] === 'topics' ? valueAt(world, [...path.slice(0, 4), 'about', 0]) : undefined;
  if (topic) return `the topic “${topic}” of ${nameOfPart(world, part)}`;
  const field = path.at(-1) === 'key' ? 'the key' : FIELDS[`${path[part.length]}`];
  return `${field ? `${field} of ` : ''}${nameOfPart(world, part)}`;
}
