// The words beside rooms on the author's map.
import type { Feedback } from '../../../server/protocol/studio.ts';
import { appendTo } from '../../../server/world/collections.ts';
import { counted } from '../../../server/world/text.ts';
import type { Flagged } from '../draft/findings.ts';
import type { TestGame } from '../play/test-game.ts';

/** Each kind has a corner of its own. */
export interface Caption {
  readonly room: string;
  readonly kind: 'start' | 'flaw' | 'testers' | 'trouble';
  readonly text: string;
}

interface Sources {
  readonly start: string;
  readonly problems: readonly Flagged[];
  readonly testGame: TestGame | undefined;
  readonly feedback: Feedback | undefined;
}

export const troubleText = ({ hints, gaveUp }: Feedback['rooms'][number]): string =>
  [hints > 0 && counted(hints, 'hint'), gaveUp > 0 && `${gaveUp} gave up`].filter(Boolean).join(', ');

export function captionsOf({ start, problems, testGame, feedback }: Sources): Caption[] {
  const flawed = new Set(problems.flatMap(({ path: [list, room] }) => (list === 'rooms' ? `${room}` : [])));
  const testers = new Map<string, number[]>();
  for (const [index, room] of (testGame?.whereabouts ?? []).entries()) appendTo(testers, room, index + 1);
  const isAlone = testGame?.testers.length === 1;
  return [
    { room: start, kind: 'start', text: 'start' },
    ...[...flawed].map((room): Caption => ({ room, kind: 'flaw', text: '▲' })),
    ...[...testers].map(
      ([room, numbers]): Caption => ({ room, kind: 'testers', text: `● ${isAlone ? 'you' : numbers.join(', ')}` }),
    ),
    ...(feedback?.rooms ?? []).map((each): Caption => ({ room: each.room, kind: 'trouble', text: troubleText(each) })),
  ];
}
