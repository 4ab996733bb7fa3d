// The checks that are the same for every format, made on the finished draft.

import { hasSeats } from '../engine/riding.ts';
import { parseTrigger, readTrigger } from '../engine/triggers.ts';
import { compile } from '../world/compile.ts';
import type { WorldDefinition } from '../world/definition.ts';
import type { Flaw } from '../world/flaw.ts';
import { argumentsOf, signatureOf } from '../world/language/signatures.ts';
import { isBinding, type Node, walk } from '../world/language/syntax.ts';
import { nodesOf, ruleTextsOf } from '../world/rule-text.ts';
import { scriptsInPlay } from '../world/rule-usage.ts';
import { plainLine, squeeze } from '../world/text.ts';
import type { Id, World } from '../world/world.ts';
import { quote } from './diagnostic.ts';
import type { Draft } from './draft.ts';
import type { Place } from './reading/source.ts';

/** Compiles the draft. */
export function verify(draft: Draft): World | undefined {
  const { definition, report } = draft;
  const placeOf =
    ({ path, offset }: Pick<Flaw, 'path' | 'offset'>) =>
    (): Place =>
      draft.locate(path, offset);

  for (const [index, { on }] of (definition.rules ?? []).entries()) {
    for (const [position, text] of [on].flat().entries()) {
      const trigger = parseTrigger(squeeze(plainLine(text)), false);
      if (trigger.type !== 'invalid') continue;
      report.add('bad-trigger', placeOf({ path: ['rules', index, 'on', position] }), trigger.message);
    }
  }

  const { world, flaws = [] } = compile(definition);
  for (const flaw of flaws) {
    // A draft without a start has been reported as such.
    if (definition.start || flaw.path[0] !== 'start') report.add(flaw.code, placeOf(flaw), flaw.message);
  }
  if (world) {
    for (const flaw of playersInClockRules(world, definition)) report.add('no-player', placeOf(flaw), flaw.message);
    for (const id of followingInACircle(world)) {
      const message = `${quote(id)} follows something that follows it in turn, so neither will lead the way.`;
      report.add('follow-circle', placeOf({ path: ['things', id, 'props', 'follows'] }), message);
    }
  }
  for (const id of world && report.errorCount === 0 ? unreachableRooms(world) : []) {
    const name = quote(world?.entities.get(id)?.name ?? id);
    report.add('unreachable-room', placeOf({ path: ['rooms', id] }), `No way leads from the start to ${name}.`);
  }
  return world;
}

function playersInClockRules(world: World, definition: WorldDefinition): Omit<Flaw, 'code'>[] {
  const flaws: Omit<Flaw, 'code'>[] = [];
  for (const rule of world.rules) {
    const on = rule.triggers.find((trigger) => readTrigger(world, rule, trigger).type === 'clock');
    if (on === undefined) continue;
    for (const text of ruleTextsOf({ rules: [definition.rules?.[rule.index]] })) {
      const withinFor = new Set<Node>();
      walk(text.path[2] === 'hint' ? [] : nodesOf(text), (node) => {
        if (node.type === 'for') walk(node.body, (inner) => withinFor.add(inner));
        if (!('name' in node) || !signatureOf(node).needsPlayer || withinFor.has(node)) return;
        const message = `${node.name} needs a player, and nobody acts in a ${quote(on)} rule.`;
        flaws.push({ message, path: ['rules', rule.index, ...text.path.slice(2)], offset: node.offset });
      });
    }
  }
  return flaws;
}

/** One thing from each circle. */
function followingInACircle({ entities }: World): Id[] {
  const firstReachedFrom = new Map<Id, Id>();
  const circles: Id[] = [];
  for (const start of entities.keys()) {
    let id = start;
    for (
      ;
      entities.get(id)?.props.has('follows') && !firstReachedFrom.has(id);
      id = String(entities.get(id)?.props.get('follows'))
    ) {
      firstReachedFrom.set(id, start);
    }
    if (firstReachedFrom.get(id) === start) circles.push(id);
  }
  return circles;
}

/** Takes every lock to be open and every `MOVE` to happen, so that a room is named only when there is no doubt. */
function unreachableRooms(world: World): Id[] {
  const reached = new Set([world.start, ...[...world.roles.values()].map(({ start }) => start)]);
  let mayGoAnywhere = false;
  walk(
    scriptsInPlay(world).flatMap(({ nodes }) => nodes),
    (node) => {
      const { changes } = signatureOf(node);
      // A rule that moves a thing may take whoever is aboard along.
      if (changes !== 'player-room' && !(changes === 'place' && hasSeats(world))) return;
      const [destination] = argumentsOf(node, 'room', 'holder');
      if (isBinding(destination, 'ME', 'HERE', 'NOWHERE') && changes === 'place') return;
      if (destination?.type === 'entity') reached.add(destination.id);
      else mayGoAnywhere = true;
    },
  );
  if (mayGoAnywhere) return [];
  if (hasSeats(world)) for (const { rooms } of world.routes.values()) for (const room of rooms) reached.add(room);
  for (const room of reached) for (const { to } of world.entities.get(room)?.exits ?? []) reached.add(to);
  return [...world.entities.values()].filter(({ id, kind }) => kind === 'room' && !reached.has(id)).map(({ id }) => id);
}
