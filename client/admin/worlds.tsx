// The worlds on offer, which of the published ones the lobby lists, and what is wrong with those that did not load.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NextVersion, WorldRow } from '../../server/protocol/admin.ts';
import { Act } from '../controls/act.tsx';
import { Confirm } from '../controls/confirm.tsx';
import { Outcome } from '../controls/outcome.tsx';
import { BringStory } from './bring-story.tsx';
import { operate } from './live.ts';
import { counted, LiveList, Tag } from './parts.tsx';

export function WorldsSection(): JSX.Element {
  const [outcome, setOutcome] = useState<string>();
  // An admin who is in that game is also sent its opening, which has no place here.
  async function act(operation: string, world: string, more: Record<string, string> = {}): Promise<void> {
    const { text, discard } = await operate(operation, { world, ...more });
    setOutcome(text.split('\n')[0] + (discard ? ` To take that back, press Play and type recover ${discard}.` : ''));
  }
  return (
    <section>
      <h2>Worlds</h2>
      <BringStory report={setOutcome} />
      <Outcome text={outcome} />
      <LiveList<WorldRow> path="worlds" searchFor="Find a world" whenEmpty="This server has no worlds yet.">
        {({ id, offered, published, removed, uploaded, problems }) => (
          <li key={id}>
            <div class="words">
              <p>
                <b>{offered?.title ?? removed ?? id}</b> {removed && <Tag>removed</Tag>}{' '}
                {problems.length > 0 && <Tag tone="urgent">{offered ? 'has an error' : 'not loaded'}</Tag>}{' '}
                {published && <Tag>{published.isListed ? 'listed' : 'by its link only'}</Tag>}{' '}
                {offered?.players ? <Tag tone="notable">{offered.players.toLocaleString()} playing</Tag> : null}
              </p>
              {offered && (
                <p class="facts">
                  {id} · {offered.format} · {offered.rooms > 0 ? counted(offered.rooms, 'room') : 'a story'}
                  {problems.length > 0 && ' · a good version is still on offer'}
                </p>
              )}
              {published?.next && (
                <NextVersionOf
                  next={published.next}
                  approve={() => act('list-world', id, { revision: `${published.next?.revision}` })}
                />
              )}
              {problems.map((problem) => (
                <pre key={problem}>{problem}</pre>
              ))}
            </div>
            {removed && (
              <Act on={removed} act={() => act('allow-world', id)}>
                Allow again
              </Act>
            )}
            {offered && (
              <div class="acts">
                {published && (
                  <>
                    <Act on={offered.title} act={() => act(published.isListed ? 'unlist-world' : 'list-world', id)}>
                      {published.isListed ? 'Unlist' : 'List'}
                    </Act>
                    <Confirm
                      question={`Withdraw ${offered.title}? Its link will stop working until you allow it again. Its author keeps the draft.`}
                      yes="Withdraw it"
                      act={() => act('remove-world', id)}
                    >
                      Remove<span class="visually-hidden"> {offered.title}</span>
                    </Confirm>
                  </>
                )}
                {uploaded && (
                  <Confirm
                    question={`Take ${offered.title} out of the lobby? Games and saves of it go on.`}
                    yes="Take it out"
                    act={() => act('remove-story', id)}
                  >
                    Remove<span class="visually-hidden"> {offered.title}</span>
                  </Confirm>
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

function NextVersionOf({ next, approve }: { next: NextVersion; approve: () => Promise<void> }): JSX.Element {
  return (
    <>
      <p>
        <Tag tone="notable">new version</Tag> {next.title}
      </p>
      {next.blurb && <blockquote>{next.blurb}</blockquote>}
      <div class="choices">
        <a class="link" href={`./?${new URLSearchParams({ new: next.world })}`} target="_blank" rel="noopener">
          Try it
        </a>
        <Act on={next.title} act={approve}>
          Approve
        </Act>
      </div>
    </>
  );
}
