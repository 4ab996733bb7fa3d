// The worlds on offer, which of the published ones the lobby lists, and what is wrong with those that did not load.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WorldRow } from '../../server/protocol/admin.ts';
import { Act } from '../controls/act.tsx';
import { Confirm } from '../controls/confirm.tsx';
import { Outcome } from '../controls/outcome.tsx';
import { operate } from './live.ts';
import { counted, LiveList, Tag } from './parts.tsx';

export function WorldsSection(): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  // An admin who is in that game is also sent its opening, which has no place here.
  const act = async (operation: string, world: string): Promise<void> =>
    setOutcome((await operate(operation, { world })).text.split('\n')[0]);
  return (
    <section>
      <h2>Worlds</h2>
      <Outcome text={outcome} />
      <LiveList<WorldRow> path="worlds" searchFor="Find a world" whenEmpty="This server has no worlds yet.">
        {({ id, offered, published, problems }) => (
          <li key={id}>
            <div class="words">
              <p>
                <b>{offered?.title ?? id}</b>{' '}
                {problems.length > 0 && <Tag tone="urgent">{offered ? 'has an error' : 'not loaded'}</Tag>}{' '}
                {published && <Tag>{published.isListed ? 'listed' : 'by its link only'}</Tag>}{' '}
                {offered?.players ? <Tag tone="notable">{offered.players.toLocaleString()} playing</Tag> : null}
              </p>
              {offered && (
                <p class="facts">
                  {id} · {offered.format} · {counted(offered.rooms, 'room')}
                  {problems.length > 0 && ' · a good version is still on offer'}
                </p>
              )}
              {problems.map((problem) => (
                <pre key={problem}>{problem}</pre>
              ))}
            </div>
            {offered && (
              <div class="acts">
                {published && (
                  <>
                    <Act on={offered.title} act={() => act(published.isListed ? 'unlist-world' : 'list-world', id)}>
                      {published.isListed ? 'Unlist' : 'List'}
                    </Act>
                    <Confirm
                      question={`Withdraw ${offered.title}? Its link will stop working, and its author keeps the draft.`}
                      yes="Withdraw it"
                      act={() => act('remove-world', id)}
                    >
                      Remove<span class="visually-hidden"> {offered.title}</span>
                    </Confirm>
                  </>
                )}
                <Confirm
                  question={`Begin the public game of ${offered.title} again, for everyone in it?`}
                  yes="Reset it"
                  act={() => act('reset', id)}
                >
                  Reset<span class="visually-hidden"> {offered.title}</span>
                </Confirm>
              </div>
            )}
          </li>
        )}
      </LiveList>
    </section>
  );
}
