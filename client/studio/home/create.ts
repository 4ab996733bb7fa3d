// Making a draft, and going to it.

import type { Saved } from '../../../server/protocol/studio.ts';
import type { WorldDefinition } from '../../../server/world/definition.ts';
import { listOf } from '../../../server/world/text.ts';
import { LATEST_VERSION } from '../../../server/world/version.ts';
import { slot } from '../../session/storage.ts';
import { printJson } from '../document/json-edits.ts';
import { request } from '../requests.ts';

const MOST_FILES_NAMED = 6;

/** For the editor that opens next. */
export const firstNotice = slot<string>('sessionStorage', 'studio notice');

export const linkTo = (slug: string): string => `#/${encodeURIComponent(slug)}`;

/** Returns why not, if it fails. */
export async function createDraft(source: object): Promise<string | undefined> {
  const answer = await request<Saved>('POST', 'drafts', source);
  if (!answer.ok) return answer.error;
  const { leftOut = [] } = answer.body;
  if (leftOut.length > 0)
    firstNotice.write(`Left out, as no part of a world: ${listOf(leftOut, 'and', MOST_FILES_NAMED)}.`);
  location.hash = linkTo(answer.body.slug);
  return undefined;
}

/** The least that can be won, so that the verdict is good news from the start. */
export function createFromTemplate(title: string): Promise<string | undefined> {
  const world: WorldDefinition = {
    rushlight: LATEST_VERSION,
    title,
    start: 'courtyard',
    rooms: {
      courtyard: {
        name: 'Courtyard',
        text: 'Grass grows between the stones. A tower stands to the north.',
        exits: { north: 'tower' },
      },
      tower: { name: 'Tower', text: 'Pigeons shuffle in the rafters.', exits: { south: 'courtyard' } },
    },
    things: {
      silver_bell: { name: 'silver bell', in: 'tower', text: 'It would fit in a pocket.', props: { portable: true } },
    },
    rules: [{ on: 'after get', at: 'silver_bell', do: "END('won', 'It rings once, and the whole valley wakes.')" }],
  };
  return createDraft({ title, files: { 'world.json': `${printJson(world)}\n` } });
}
