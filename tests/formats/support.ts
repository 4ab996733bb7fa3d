// Worlds loaded from files in memory, and a small sample of each format.
import { formatDiagnostic } from '../../server/formats/diagnostic.ts';
import { loadFiles as loadNamedFiles } from '../../server/formats/load.ts';
import { alone } from '../support/table.ts';

/** What is neither text nor bytes is written as JSON. */
export function loadFiles(files) {
  const saved = (content) =>
    Buffer.isBuffer(content)
      ? content
      : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content, null, 1));
  return loadNamedFiles(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, saved(content)])),
    'world',
  );
}

export const load = (content) => loadFiles({ 'world.json': content });

export const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

export function playing({ world, diagnostics }, seed = 1) {
  if (!world) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
  return alone(world, seed);
}

export const play = (content, seed = 1) => playing(load(content), seed);

export const names = (things) => things.map(({ name }) => name);

export const listRoom = (name, exits = {}, more = {}) => ({ name, desc: `The ${name}.`, exits, ...more });

export const gridRoom = (ID, X_INDEX, Y_INDEX, more = {}) => ({ ID, NAME: `CELL ${ID}`, X_INDEX, Y_INDEX, ...more });

export const onInput = (TEXT_PROMPT, CONDITION, COMMAND, more = {}) => ({
  TRIGGER_TYPE: 'ON_USER_INPUT',
  TEXT_PROMPT,
  CONDITION,
  COMMAND,
  ...more,
});

export const castleItems = (items) =>
  Object.fromEntries(
    Object.entries(items).map(([name, properties]) => [name, { name, description: `a ${name}`, properties }]),
  );

/** Each is won by its `walkthrough`, but for the dungeon, which cannot be. */
export const SAMPLES = {
  roomlist: {
    content: {
      start: 'café',
      rooms: [
        listRoom('café', { north: 'vault', east: 2 }, { items: ['bun'], trader: { wants: 'bun', offers: 'pass' } }),
        listRoom('vault', { south: 0 }, { locked: true, key: 'pass', winning_items: ['gem'] }),
        listRoom('lane', { west: 0 }, { items: ['gem'] }),
      ],
    },
    walkthrough: ['north', 'get bun', 'trade bun', 'east', 'get gem', 'west', 'north'],
  },
  jam: {
    content: {
      items: [
        { id: '1', name: 'Coin', commands: [{ command: 'TAKE', text: 'It is cold.' }], visible: true },
        {
          id: '2',
          name: 'Coin Slot',
          commands: [
            { command: 'LOOK', text: 'Empty.' },
            { command: 'KICK', text: 'It rattles.' },
            { command: 'USE', acceptedItem: [{ itemId: '1', text: 'Clink.', effectIds: ['2', '1'] }] },
          ],
        },
      ],
      effects: [
        { id: '1', type: 'UNLOCK_DOOR', doorIds: ['1'], text: 'The turnstile frees.' },
        { id: '2', type: 'CHANGE_ITEM_TEXT', itemIds: ['2'], text: "It's full." },
      ],
      doors: [{ id: '1', locked: true }],
      rooms: [
        {
          id: '1',
          text: 'A café.',
          itemIds: ['1', '2'],
          doors: [{ doorId: '1', direction: 'EAST', connectedRoomId: '2' }],
        },
        { id: '2', text: 'The pier.' },
      ],
      startingRoomId: '1',
      endingRoomId: '2',
    },
    walkthrough: ['east', 'take coin', 'kick slot', 'use coin on slot', 'look slot', 'east'],
  },
  events: {
    content: {
      rooms: [gridRoom(0, 0, 0, { IS_START: true, DESCRIPTION: 'A café.' }), gridRoom(5, 1, 0, { IS_END: true })],
      items: [{ ID: 3, NAME: 'TIN HORN', VALUE: 5, METADATA: 2, SHOW_METADATA: true, VISIBLE_TEXT: 'PUFFS:' }],
      events: [
        { ID: 0, TRIGGER_TYPE: 'ON_GAME_START', COMMAND: 'SPAWN_ITEM_INTO_ROOM(0, 3); SAY(Dawn.)' },
        onInput('PICKUP ', 'IS_ITEM_IN_ROOM(X)', 'PICKUP_ITEM(X);', { FAILED_DESCRIPTION: 'Not here.' }),
        onInput('BLOW ', 'X = 3 AND HAS_ITEM(X)', 'SET_ROOM_EXIT(0, 1, TRUE); INCREASE_SCORE(RAND(1, 99))'),
      ],
    },
    walkthrough: ['e', 'get tin horn', 'blow tin horn', 'score', 'e'],
  },
  castle: {
    content: {
      player: 'Heir',
      start_at: 'Café',
      actions: ['go', 'wear crown', 'sit on throne', 'unlock door'],
      characters: [
        { name: 'Heir', properties: { is_royal: true }, inventory: castleItems({ key: {} }) },
        { name: 'usher', persona: 'Mind the step.', location: 'Hall' },
      ],
      locations: [
        {
          name: 'Café',
          description: 'Crumbs.',
          connections: { in: 'Hall' },
          blocks: { in: { _type: 'Door_Block' } },
          items: castleItems({ crown: {}, door: { is_locked: true, is_gettable: false } }),
        },
        { name: 'Hall', connections: { out: 'Café' }, items: castleItems({ throne: { is_gettable: false } }) },
      ],
    },
    walkthrough: ['in', 'unlock door', 'get crown', 'wear crown', 'in', 'talk to usher', 'sit on throne'],
  },
  dungeon: {
    content: `(define dungeon (build-dungeon
      (build-room 'café '((down . 1)) #f 'spoon)
      (build-room 'pit '((up . 0)) '(newt . 1) 'ruby)))`,
    walkthrough: ['get spoon', 'down', 'get ruby', 'attack newt', 'attack newt', 'attack newt', 'get ruby'],
  },
  native: {
    content: {
      rushlight: 1,
      start: 'cafe',
      player: { strength: 3 },
      rooms: { cafe: { name: 'Café', exits: { up: { to: 'roof', keys: ['rope'] } } }, roof: {} },
      things: { rope: { in: 'cafe', props: { portable: true, value: 2 } } },
      rules: [{ on: 'enter', at: 'roof', if: 'SCORE() > 1', do: "END('won', 'Stars.')", once: true }],
    },
    walkthrough: ['up', 'get rope', 'score', 'up'],
  },
};

export function transcript(player, lines) {
  return [player.opening, ...lines.map((line) => player.say(line))];
}
