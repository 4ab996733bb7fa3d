// The castle format: locations, characters and items with properties. A saved game has the same shape as a world.
import { printString } from '../../world/language/printer.ts';
import type { Id } from '../../world/world.ts';
import { quote } from '../diagnostic.ts';
import type { Draft, JsonFormat } from '../draft.ts';
import { Fields, hasAny } from '../reading/fields.ts';
import { COLLECTION, NAME, TEXT } from '../reading/shapes.ts';
import { addBehaviour } from './behaviour.ts';
import { addRoom, furnish } from './locations.ts';
import { addCharacter, addPlayer, byName, REFERENCE } from './things.ts';

export const castle: JsonFormat = {
  name: 'castle',
  recognises: (root) => hasAny(root, 'start_at') || (hasAny(root, 'locations') && hasAny(root, 'player')),
  read(root, draft) {
    const { report } = draft;
    const top = new Fields(report, root, 'game');
    const nodes = top.required('locations', COLLECTION);
    if (!nodes) return;
    draft.expectRooms(nodes.length, top.placeOf('locations'));
    const locations = byName(report, nodes, 'location');
    const characters = byName(report, top.required('characters', COLLECTION), 'character');

    for (const [name, fields] of locations) addRoom(draft, name, fields);
    // Before the world's own things, so that those which the actions make get the ids that their rules use.
    addBehaviour(draft, top.optional('actions', COLLECTION) ?? [], root);
    furnish(draft, locations);
    populate(draft, top, locations, characters);
    addEndings(draft, top, locations);

    top.allow('game_over', 'game_history');
    for (const fields of [top, ...locations.values(), ...characters.values()]) fields.warnOfUnused();
  },
};

function populate(draft: Draft, top: Fields, locations: Map<Id, Fields>, characters: Map<string, Fields>): void {
  const { report } = draft;
  const player = top.required('player', NAME);
  const start = top.required('start_at', NAME);
  if (player !== undefined && !characters.has(player)) {
    report.add('unknown-id', top.placeOf('player'), `No character is called ${quote(player)}.`);
  }
  if (start !== undefined && !locations.has(start)) {
    report.add('unknown-room', top.placeOf('start_at'), `No location is called ${quote(start)}.`);
  }

  const listedIn = new Map<string, Id>();
  for (const [room, fields] of locations) {
    for (const entry of fields.optional('characters', COLLECTION) ?? []) {
      const name = REFERENCE.read(entry) ?? entry.key;
      if (!listedIn.has(name)) listedIn.set(name, room);
    }
  }
  for (const [name, fields] of characters) {
    const location = fields.take('location');
    const stated = location && REFERENCE.read(location);
    const room = stated !== undefined && locations.has(stated) ? stated : undefined;
    fields.allow('goal');
    if (name === player) {
      addPlayer(draft, fields);
      draft.definition.start = room ?? start ?? '';
    } else addCharacter(draft, name, fields, room ?? listedIn.get(name));
  }
}

/** The file's own `game_over` is unreliable, so a finished save is known by its player and their room. */
function addEndings(draft: Draft, top: Fields, locations: Map<Id, Fields>): void {
  const { rooms, start, player = {} } = draft.definition;
  const isDeadly = (room: Id): boolean => Boolean(rooms[room]?.props?.game_over);
  const text = top.optional('game_over_description', TEXT);
  const ending = player.dead || isDeadly(start) ? 'lost' : player.is_reigning ? 'won' : undefined;
  if (ending) draft.addRule({ on: 'start', do: `END('${ending}'${text ? `, ${printString(text)}` : ''})` }, top.node);
  for (const [room, { node }] of locations) {
    if (isDeadly(room)) draft.addRule({ on: 'enter', at: room, if: 'FROM', do: "END('lost')" }, node);
  }
}
