// Scott Adams games, in the ScottFree format: rooms, items, and a table of actions for commands of two words.
import type { PropertiesDefinition, RoomDefinition } from '../../world/definition.ts';
import { capitalise, listOf, squeeze } from '../../world/text.ts';
import type { Draft } from '../draft.ts';
import type { Source } from '../reading/source.ts';
import { type Action, DARK_FLAG, does, effectsOf, LAMP, readActions } from './actions.ts';
import { addCommands, type Setting } from './commands.ts';
import { CARRIED, type Database, DIRECTIONS, GET, GO, type Placed, readDatabase } from './database.ts';
import { addOccurrences } from './occurrences.ts';
import { ELSEWHERE, ending, flagName, itemId, prose, ratingOf, roomId, startOfItem } from './script.ts';
import { Vocabulary } from './vocabulary.ts';
import { endingsOf, winsAmong } from './winning.ts';

/** A file that is named like a game need only begin like one, so that a damaged header gets its diagnostic. */
export function holdsScott({ file, text }: Source): boolean {
  return /\.(?:dat|sao)$/i.test(file) ? /^\s*-?\d+\s/.test(text) : /^\s*(?:-?\d+\s+){20}[\d\s-]*"/.test(text);
}

export function readScott(source: Source, draft: Draft): void {
  const { definition, report } = draft;
  const errorCount = report.errorCount;
  const database = readDatabase(source, report);
  draft.expectRooms(database.rooms.length - 1, database.start.place);
  checkRooms(draft, database);
  const actions = readActions(database, report);
  if (report.errorCount > errorCount) return;

  const vocabulary = new Vocabulary(database, actions);
  definition.rushlight = 3;
  definition.exactWording = false;
  definition.start = roomId(database.start.value);
  definition.wordLength = database.wordLength;
  definition.words = { go: (vocabulary.verbs.get(GO) ?? []).filter((word) => word !== 'go') };
  definition.player = { capacity: Math.max(0, database.capacity) };
  const hasDarkness = actions.flatMap(effectsOf).some(({ name, args }) => name === 'set' && args[0] === DARK_FLAG);
  const setting = {
    database,
    actions,
    vocabulary,
    hasDarkness,
    end: settleEndings(draft, database, actions, vocabulary),
  };
  addRooms(draft, setting);
  addItems(draft, setting);
  addCommands(draft, setting);
  addOccurrences(draft, setting);
  if (database.treasureCount === 0) return;
  definition.sharedScore = true;
  draft.addRule({ on: 'every turn', do: `ME.score = ${ratingOf(database)}` }, database.treasureRoom.place);
}

function checkRooms({ report }: Draft, { rooms, items, start, treasureRoom, treasureCount }: Database): void {
  const last = rooms.length - 1;
  const check = (what: string, { value, place }: Placed<number>, least: number): void => {
    if (value < least || value > last)
      report.add('unknown-room', place, `${what} is room ${value}, but the rooms go from 1 to ${last}.`);
  };
  check('The start', start, 1);
  if (treasureCount > 0) check('The place for treasures', treasureRoom, 0);
  for (const [room, { exits }] of rooms.entries())
    for (const [way, exit] of exits.entries())
      if (room > 0) check(`${capitalise(DIRECTIONS[way] ?? '')} of room ${room}`, exit, 0);
  for (const [item, { start, place }] of items.entries()) {
    const message = `Item ${item} starts in room ${start}, but the last is ${last}. Only an action can fetch it.`;
    if (start !== CARRIED && !rooms[start]) report.add('ignored-value', place, message);
  }
}

/** Room 0 is where things are kept that are out of play. */
function addRooms(draft: Draft, { database, hasDarkness }: Setting): void {
  for (const [index, { exits, text }] of database.rooms.entries()) {
    if (index === 0) continue;
    const sentence = text.value.startsWith('*') ? text.value.slice(1) : `I'm in a ${text.value}`;
    const room: RoomDefinition = { name: headingOf(sentence) || `Room ${index}`, text: prose(sentence) };
    if (hasDarkness) Object.assign(room, { dark: flagName(DARK_FLAG), darkText: "I can't see. It is too dark!" });
    for (const [way, { value }] of exits.entries())
      if (value > 0) draft.addExit(room, DIRECTIONS[way] ?? '', { to: roomId(value) });
    draft.addRoom(roomId(index), room, text.place);
  }
}

/** "I'm on the shore of a lake. It is cold." gives "Shore of a lake". */
function headingOf(sentence: string): string {
  const place = squeeze(sentence).replace(/^(?:I'm|I am|You're|You are) (?:(?:in|on|at) (?:(?:an?|the) ?\b)?)?/i, '');
  return capitalise(
    place
      .split(/[.,;:!(]| (?:with|I) /, 1)
      .join('')
      .trim(),
  );
}

function addItems(draft: Draft, { database, actions, vocabulary }: Setting): void {
  const things = draft.definition.things ?? {};
  draft.definition.things = things;
  const gettings = actions.filter(({ verb }) => verb === GET);
  for (const [index, item] of database.items.entries()) {
    const isTakenBy = (action: Action): boolean =>
      effectsOf(action).some(({ name, args }) => (name === 'get' || name === 'give') && args[0] === index) &&
      vocabulary.names(action.noun, item);
    const isScripted = vocabulary.nounsOf(item).length > 0 || gettings.some(isTakenBy);
    const traits = {
      portable: isScripted || item.word !== undefined,
      scripted: isScripted,
      treasure: item.name.startsWith('*'),
      lit: index === LAMP,
    };
    const props: PropertiesDefinition = Object.fromEntries(Object.entries(traits).filter(([, has]) => has));
    const start = startOfItem(database, item.start);
    if (start === ELSEWHERE) things[ELSEWHERE] = {};
    const place = start === 'ME' || start === 'NOWHERE' ? undefined : start;
    const thing = { name: squeeze(item.name) || undefined, aliases: vocabulary.aliasesOf(item), in: place, props };
    things[itemId(index)] = draft.note(thing, item.place);
  }
}

/** Gives the rule text for each ending. Which is the win is kept in properties, so that a rules file can change it. */
function settleEndings(
  draft: Draft,
  database: Database,
  actions: readonly Action[],
  vocabulary: Vocabulary,
): Setting['end'] {
  const { definition, report } = draft;
  const isScored =
    database.treasureCount > 0 && actions.some((action) => does({ effects: effectsOf(action) }, 'score'));
  if (isScored) return () => ending('lost');
  const quit = vocabulary.verbSpelt('quit');
  const endings = endingsOf(database, actions).filter(({ action }) => action.verb !== quit);
  const wins = winsAmong(endings, database, actions);
  const guesses = Object.fromEntries(endings.map((each) => [`wins_${each.line.index}`, wins.includes(each)]));
  const player = { ...definition.player, ...guesses };
  definition.player = player;
  const [win] = wins;
  const numbers = listOf(
    wins.map(({ line }) => String(line.index)),
    'or',
  );
  const farewell = win?.farewell.trim() ? `: "${squeeze(win.farewell)}"` : '.';
  draft.lateChecks.push(() => {
    if (win && definition.player === player)
      report.add(
        'guessed-win',
        win.line.place,
        `With no treasures to store, the win is taken to be action ${numbers}${farewell}`,
      );
  });
  return ({ index }) => `IF(ME.wins_${index}, END('won'), ${ending('lost')})`;
}
