// The worlds on offer, as cards. A long list is searched and paged by the host.

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Lobby, WorldSummary } from '../../server/protocol/messages.ts';
import type { Session } from '../session/session.ts';
import { roughly } from '../text/dates.ts';
import { CoverArt } from './cover.tsx';

const TYPING_PAUSE_MS = 250;

export function WorldList({ session, lobby: { worlds, page } }: { session: Session; lobby: Lobby }): JSX.Element {
  const { number = 1, count = 1, total = worlds.length, search = '' } = page ?? {};
  const heading = useRef<HTMLHeadingElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const typing = useRef<number | undefined>(undefined);
  const isTyping = field.current !== null && document.activeElement === field.current;
  const show = (words: string, wanted: number): Promise<unknown> =>
    session.commands.ask(`/worlds ${words} page ${wanted}`);

  function searchAfter(delayMs: number): void {
    clearTimeout(typing.current);
    typing.current = window.setTimeout(() => show(field.current?.value ?? '', 1), delayMs);
  }

  async function turnTo(wanted: number): Promise<void> {
    await show(search, wanted);
    heading.current?.focus();
  }

  useEffect(() => () => clearTimeout(typing.current), []);
  // A typed command, or a return from a drop, changes the list too.
  useEffect(() => {
    if (field.current && document.activeElement !== field.current) field.current.value = search;
  }, [search]);

  const found = `${total.toLocaleString('en')} ${total === 1 ? 'world' : 'worlds'}${search && ` with “${search}”`}`;
  return (
    <section>
      <h2 ref={heading} tabIndex={-1}>
        Worlds
      </h2>
      {(count > 1 || search || isTyping) && (
        <search>
          <form
            class="form"
            onSubmit={(event) => {
              event.preventDefault();
              searchAfter(0);
            }}
          >
            <label>
              Search the worlds
              <input ref={field} type="search" maxLength={100} onInput={() => searchAfter(TYPING_PAUSE_MS)} />
            </label>
            <p class="facts" role="status">
              {found}
              {count > 1 && `, page ${number} of ${count}`}
            </p>
          </form>
        </search>
      )}
      {total === 0 && !search && <p>This server has no worlds yet.</p>}
      <ul>
        {worlds.map((world) => (
          <WorldCard key={world.id} session={session} world={world} />
        ))}
      </ul>
      {count > 1 && (
        <nav class="choices pages" aria-label="Pages of worlds">
          <button type="button" class="button" disabled={number === 1} onClick={() => turnTo(number - 1)}>
            Previous
          </button>
          <button type="button" class="button" disabled={number === count} onClick={() => turnTo(number + 1)}>
            Next
          </button>
        </nav>
      )}
    </section>
  );
}

function WorldCard({ session, world }: { session: Session; world: WorldSummary }): JSX.Element {
  return (
    <li class="card book">
      <CoverArt title={world.title} cover={world.cover} />
      <p>{world.blurb}</p>
      <p class="facts">
        {world.cover?.author && `By ${world.cover.author} · `}
        {world.fewestPlayers ? `For ${world.fewestPlayers} or more players` : 'For one or more'}
        {world.cover?.minutes && ` · About ${roughly(world.cover.minutes)}`}
        {world.rooms === 0
          ? ' · One hero, whom you share'
          : ` · ${world.rooms.toLocaleString('en')} ${world.rooms === 1 ? 'room' : 'rooms'}`}
        {world.players > 0 && <b> · {world.players} playing now</b>}
      </p>
      <div class="choices">
        <button type="button" class="button primary" onClick={() => session.commands.travel(`/join ${world.id}`)}>
          Play<span class="visually-hidden"> {world.title}</span>
        </button>
        <button type="button" class="link" onClick={() => session.commands.travel(`/new ${world.id}`)}>
          Start a private game
        </button>
      </div>
    </li>
  );
}
