// What players have told the author: their notes, and where they gave up or asked for hints.

import type { JSX } from 'preact';
import type { Feedback } from '../../../server/protocol/studio.ts';
import type { WorldDefinition } from '../../../server/world/definition.ts';
import { counted } from '../../../server/world/text.ts';
import { whenWas } from '../../text/dates.ts';
import { nameOf, sortOf } from '../document/parts.ts';
import type { Workbench } from '../draft/workbench.ts';
import { troubleText } from '../map/captions.ts';
import { draftPath, request } from '../requests.ts';

interface FeedbackProps {
  readonly bench: Workbench;
  readonly world: WorldDefinition | undefined;
  readonly feedback: Feedback | undefined;
  readonly reload: () => void;
}

export function FeedbackPanel({ bench, world, feedback, reload }: FeedbackProps): JSX.Element {
  if (!feedback || (feedback.games === 0 && feedback.notes.length === 0)) {
    return (
      <p class="empty">
        Once it is published and played, you will see here where players got stuck, and what they wrote to you with{' '}
        <code>note</code>.
      </p>
    );
  }
  const { games, wins, rooms, notes } = feedback;
  const roomLink = (room: string, formerName = room): JSX.Element => (
    <button type="button" class="pill" onClick={() => bench.choose(['rooms', room])}>
      {world && sortOf(world, room) ? nameOf(world, room) : formerName}
    </button>
  );
  async function dismiss(id: number): Promise<void> {
    const answer = await request('DELETE', draftPath(bench.draft.slug, `/notes/${id}`));
    if (!answer.ok) bench.tell(answer.error);
    reload();
  }
  return (
    <div class="feedback">
      <p>
        {counted(games, 'game')}, of which {wins} won.
      </p>
      <ul class="rows">
        {rooms.map((room) => (
          <li key={room.room}>
            {roomLink(room.room)}
            <p>{troubleText(room)}</p>
          </li>
        ))}
        {notes.map(({ id, player, room, roomName, text, at }) => (
          <li key={id} class="note">
            <p class="chat">
              <b>{player}</b>: {text}
            </p>
            {roomLink(room, roomName)}
            <i>{whenWas(at)}</i>
            <button
              type="button"
              class="link"
              aria-label={`Dismiss the note from ${player}`}
              onClick={() => dismiss(id)}
            >
              Dismiss
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
