// The one filter that decides who may read what. The engine marks an event as a secret, and here it is parted from the
// rest of its outcome. Only its own subject is given it, in their reply and their journal. Whatever anybody else may
// read is made from what is left: the room's view, the shared journal and so the recaps, the credits and the ending.

import type { Event } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import type { Outcome } from '../engine/perform.ts';
import { roleOf, roomOf } from '../engine/players.ts';
import { addSecret } from '../engine/secret-journal.ts';
import type { Deed } from '../engine/turn.ts';
import { englishOf } from '../narration/sentences.ts';
import { closeUpText } from '../narration/views.ts';
import { appendTo } from '../world/collections.ts';
import type { Id } from '../world/world.ts';
import { withoutWords } from './story.ts';

const isSecret = (event: Event): boolean => event.isSecret === true;

/** An outcome as the whole party may know it. It is the same object if it has no secret. */
export function publicPartOf(outcome: Outcome): Outcome {
  const { events } = outcome;
  return events.some(isSecret) ? { ...outcome, events: events.filter((event) => !isSecret(event)) } : outcome;
}

/** Whether a player may be given an event at all. Whether they are there to notice it is another matter. */
export const mayRead = (reader: Id, subject: Id, event: Event): boolean => !isSecret(event) || reader === subject;

/** A look at nothing in particular, such as `role`, is no deed. */
const isDeed = (deed: Deed | undefined): deed is Deed =>
  deed !== undefined && (!deed.isPassive || deed.things.some(Boolean));

/** What the room may be told of a command that showed its actor a secret: only that it was done. */
export function secretDeedOf({ deed, result, events }: Outcome): string | undefined {
  const isSecretDeed = result === 'done' && events.some((event) => isSecret(event) && !event.subject);
  return isSecretDeed && isDeed(deed) ? deed.worded() : undefined;
}

/** Writes an outcome's secrets in their readers' own journals. */
export function keepSecrets(game: Game, outcome: Outcome): void {
  const texts = new Map<Id, string[]>();
  for (const event of outcome.events.filter(isSecret)) {
    const player = event.subject ?? outcome.actor;
    if (event.type === 'told') appendTo(texts, player, englishOf(game, event.text));
    else if (event.type === 'examined')
      appendTo(texts, player, closeUpText({ game, player, screenReader: false }, event.thing).trimEnd());
  }
  for (const [reader, told] of texts) {
    const deed = reader === outcome.actor && isDeed(outcome.deed) ? outcome.deed.worded() : '';
    const shared = { reader, role: roleOf(game, reader)?.id, room: roomOf(game, reader), deed };
    for (const text of told) addSecret(game, { ...shared, detail: withoutWords(outcome, text) });
  }
}
