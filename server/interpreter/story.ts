// Picks out what in an outcome is the whole party's: what those in the room are shown, and what the journal keeps.

import type { Event } from '../engine/events.ts';
import { isFinale } from '../engine/events.ts';
import type { Change } from '../engine/fact.ts';
import type { Game } from '../engine/game.ts';
import type { Entry } from '../engine/journal.ts';
import { nameOf, the } from '../engine/naming.ts';
import { perceive } from '../engine/perception.ts';
import type { Outcome } from '../engine/perform.ts';
import { SPENT_RECORDS } from '../engine/records.ts';
import type { Act } from '../engine/sentence.ts';
import { englishOf } from '../narration/sentences.ts';
import { closeUpText } from '../narration/views.ts';
import { contains, type Node } from '../world/language/syntax.ts';
import { type Id, NOBODY } from '../world/world.ts';

/** Many worlds make talk from rules of their own, and those may change nothing. */
const TALKING = /^(?:talk|speak|ask|question|greet)\b/;
/** The built-in acts that are progress even where no rule answers them. */
const isNotable = (act: Act): boolean =>
  act.key === 'open-revealing' || ('word' in act && ['unlock', 'open', 'hit'].includes(act.word));
/** Each of these shows the room what its subject did. */
const SEEN_ACTS: ReadonlySet<Event['type']> = new Set([
  'acted',
  'echoed',
  'did',
  'took',
  'dropped',
  'gave',
  'left',
  'swung',
]);
/** Less than this would be found inside the world's own words. */
const SHORTEST_HIDDEN = 3;

/** So that one `get all` does not fill the journal. */
export const MOST_FINDS_NOTED = 8;

/** A reply that says only that the command was carried out. */
const ACKNOWLEDGEMENT = /^o\.?k\.?$/i;

/** What a command brought to light. */
export interface Discovery {
  readonly kind: 'deed' | 'find' | 'talk';
  /** As a command. */
  readonly deed: string;
  /** The text of each event that showed it. */
  readonly texts: ReadonlyMap<Event, string>;
}

/** Whether it is the world's own text, told to the actor. */
const isTelling = (event: Event): event is Extract<Event, { type: 'told' }> =>
  event.type === 'told' && event.source !== undefined && !event.subject;

/** Nothing for a refusal, or for a look or a remark that changed nothing and was no talk. */
export function discoveryIn(game: Game, outcome: Outcome): Discovery | undefined {
  const { actor, result, events, fired, deed, changes = [] } = outcome;
  if (!deed || result !== 'done' || (fired.length === 0 && !events.some(isTelling))) return undefined;

  const tellings = events.filter(isTelling);
  const worded = deed.worded();
  const hasWalked = events.some((event) => event.type === 'left' && event.exit && !event.subject);
  const hasChanged = fired.length > 0 && changes.some((change) => isPartOfStory(change, hasWalked ? actor : NOBODY));
  const isWithCharacter = !deed.isPassive && deed.things.some((thing) => game.kind(thing) === 'character');
  const isTalk = tellings.length > 0 && (TALKING.test(worded) || (isWithCharacter && !hasChanged));
  const isReading = tellings.some(({ source }) => source === 'writing');
  if (!hasChanged && !isTalk && !isReading) return undefined;

  const texts = new Map<Event, string>();
  const told = new Set<Event>(tellings);
  for (const event of events) {
    if (event.type === 'told' && told.has(event)) texts.set(event, englishOf(game, event.text));
    else if (event.type === 'examined')
      texts.set(event, closeUpText({ game, player: actor, screenReader: false }, event.thing).trimEnd());
  }
  for (const [event, text] of texts) if (ACKNOWLEDGEMENT.test(text)) texts.delete(event);
  if (texts.size === 0 && hasChanged && changes.every((change) => isCarrying(game, change, actor))) return undefined;
  // Rules that keep their own books as a player walks or picks things up have revealed nothing.
  if (texts.size === 0 && events.some(({ type }) => type === 'left' || type === 'took' || type === 'dropped'))
    return undefined;
  const topic = tellings.find((telling) => telling.topic)?.topic;
  const kind = isTalk ? 'talk' : isReading || deed.isPassive ? 'find' : 'deed';
  return { kind, deed: topic ? `${worded} about ${topic}` : worded, texts };
}

/** Whether a change only moves a thing between a player's hands and their room. */
function isCarrying(game: Game, { before, after }: Change, player: Id): boolean {
  if (after.property !== undefined || before.property !== undefined) return false;
  const places = [before, after].map(({ placement }) => (placement ?? game.entity(after.entity))?.place);
  return places.includes(player) && places.includes(game.place(player));
}

/** What a walk does to the walker alone is theirs alone, as each who comes after will read the same. */
function isPartOfStory({ after: { entity, property } }: Change, walker: Id): boolean {
  return entity !== walker && (!property?.startsWith('$') || property.startsWith(SPENT_RECORDS));
}

/** The outcome's events, and after each that showed its actor something, the same for the others in the room. */
export function withRevelations(
  { events }: Outcome,
  { deed, texts }: Pick<Discovery, 'deed' | 'texts'>,
  origin: Id,
): Event[] {
  const isSeen = events.some(({ type, subject }) => SEEN_ACTS.has(type) && !subject);
  const result: Event[] = isSeen ? [] : [{ type: 'acted', room: origin, command: deed }];
  let room = origin;
  for (const event of events) {
    if (event.type === 'arrived' && !event.subject) room = event.room;
    const text = texts.get(event);
    const isSpeech = event.type === 'told' && event.source === 'speech';
    const last = result.at(-1);
    if (text === undefined) result.push(event.type === 'acted' ? { ...event, command: deed } : event);
    // A run of texts is set apart once.
    else if (last?.type === 'revealed' && last.isSpeech === isSpeech)
      result.splice(-1, 1, event, { ...last, text: `${last.text}\n${text}` });
    else result.push(event, { type: 'revealed', room, text, isSpeech });
  }
  return result;
}

/** The journal's entries for an outcome, but for the party's ending. `room` is where its actor began. */
export function entriesFor(game: Game, outcome: Outcome, discovery: Discovery | undefined, room: Id): Entry[] {
  const { actor, events, deed } = outcome;
  const entries: Entry[] = [];
  const add = (kind: Entry['kind'], deed: string, detail = '', player = actor, where = room): void => {
    entries.push({ kind, who: nameOf(game, player), room: where, deed, detail: withoutWords(outcome, detail) });
  };
  const revealed = discovery ? [...discovery.texts.values()].join('\n') : '';
  // An ending has an entry of its own, and of a fight only the last blow matters.
  const isTold = discovery !== undefined && !events.some(({ type }) => type === 'ended' || type === 'swung');
  if (isTold) add(discovery.kind, discovery.deed, revealed);
  for (const event of events) {
    if (event.type === 'goal' && event.news === 'met') add('goal', event.text);
    else if (event.type === 'ended' && !isFinale(event)) {
      const player = event.subject ?? actor;
      add('death', deed?.worded() ?? '', lastWords(game, outcome, player), player, event.room);
    } else if (event.type === 'swung' && event.killed) add('deed', `kill ${the(game, event.foe)}`, revealed);
    else if (isTold) continue;
    else if (event.type === 'did' && isNotable(event.act)) add('deed', englishOf(game, event.act));
    else if (event.type === 'took' && entries.length < MOST_FINDS_NOTED && isFound(game, event.item, event.from))
      add('find', `find ${the(game, event.item)}`);
  }
  return entries;
}

function isFound(game: Game, item: Id, from: Id | undefined): boolean {
  return !game.isPlayer(from ?? NOBODY) && !game.world.carried.includes(game.original(item));
}

/** What rules repeat of a player's own words is as good as chat, which is never stored. */
export function withoutWords({ fired, words }: Outcome, text: string): string {
  if (!words || words.length < SHORTEST_HIDDEN || !text.includes(words)) return text;
  const isWords = (node: Node): boolean => node.type === 'binding' && node.name === 'WORDS';
  const usesWords = (node: Node): boolean => node.type === 'action' && contains(node.args, isWords);
  return fired.some(({ effect }) => contains(effect, usesWords)) ? text.replaceAll(words, '…') : text;
}

/** All that the world told a player in the outcome that ended their story. */
export function lastWords(game: Game, outcome: Outcome, player: Id): string {
  const { actor, events } = outcome;
  const texts = events.flatMap((event) => {
    if (event.type === 'noticed') return event.readers.includes(player) ? event.text : [];
    if ((event.subject ?? actor) !== player) return [];
    if (event.type === 'arrived') return perceive(game, player, event.room).text;
    return event.type === 'ended' || (event.type === 'told' && event.source) ? event.text : [];
  });
  return withoutWords(
    outcome,
    texts
      .map((text) => englishOf(game, text))
      .filter(Boolean)
      .join('\n'),
  );
}
