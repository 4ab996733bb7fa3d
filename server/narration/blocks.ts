// Makes the blocks that several kinds of reply share.

import type { Game } from '../engine/game.ts';
import { listedName, nameOf } from '../engine/naming.ts';
import type { Block, Span } from '../protocol/blocks.ts';
import type { Exit, Id } from '../world/world.ts';

const labels = (spans: readonly Span[], separator: string): string => spans.map(({ label }) => label).join(separator);

export const spanOf = (game: Game, id: Id): Span => ({ label: listedName(game, id), name: nameOf(game, id) });

/** For a character, whose data is never on show. */
export const namedSpan = (game: Game, id: Id): Span => ({ label: nameOf(game, id), name: nameOf(game, id) });

/** "Items: lamp

, key" and then `end`. An empty list is left out. */
export function thingList(title: string, spans: readonly Span[], end: string): Block[] {
  if (spans.length === 0) return [];
  return [{ form: 'list', title, of: 'things', spans, text: `${title}: ${labels(spans, ', ')}${end}` }];
}

/** `asText` sets the names, which are parted by spaces, in the voice's own line. */
export function exitList(exits: readonly Exit[], asText: (names: string) => string): Block {
  const spans = exits.map(({ name }) => ({ label: name, name }));
  return { form: 'list', title: 'Exits', of: 'exits', spans, text: asText(labels(spans, ' ')) };
}

/** A title, and under it an entry to each line. */
export function column(title: string, of: 'things' | 'exits', spans: readonly Span[]): Block {
  return { form: 'list', title, of, spans, text: `${title}:\n${spans.map(({ label }) => `  ${label}\n`).join('')}` };
}

export function indented(text: string): string {
  return `${text.trimEnd().replace(/^(?=.)/gm, '  ')}\n`;
}

export const quotation = (text: string): Block => ({ form: 'quotation', body: text.trimEnd(), text: indented(text) });

/** A world's text is written to "you", and no rewording of it would be safe. So it is set apart as the actor's. */
export function asSeenBy(name: string, text: string): Block[] {
  return [{ form: 'prose', text: `As ${name} sees it:\n` }, quotation(text)];
}

/** The plain text says what it is, for a reader whose screen cannot show that. */
export function secret(text: string): Block {
  const body = text.trimEnd();
  return { form: 'secret', body, text: `(For you alone) ${body}\n` };
}
