// What the sections are built from: a live list with pages, a button that acts, and the fields of a mute or a ban.

import type { ComponentChildren, JSX, TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';
import { PAGE_ROWS, type Paged } from '../../server/protocol/admin.ts';
import { AS_TYPED } from '../controls/form.tsx';
import { slot } from '../session/storage.ts';
import { useLive } from './live.ts';

interface Query {
  readonly search: string;
  readonly offset: number;
}

interface ListProps<Row> {
  readonly path: string;
  /** The label of its search field, if it has one. */
  readonly searchFor?: string;
  readonly whenEmpty: string;
  readonly children: (row: Row) => JSX.Element;
}

export function LiveList<Row>({ path, searchFor, whenEmpty, children: rowOf }: ListProps<Row>): JSX.Element {
  // The search and the page are kept for the tab, so that Back or a reload finds the list as it was.
  const kept = slot<Query>('sessionStorage', `admin ${path}`);
  const [{ search, offset }, showQuery] = useState(() => kept.read() ?? { search: '', offset: 0 });
  function setQuery(query: Query): void {
    kept.write(query);
    showQuery(query);
  }
  const { data } = useLive<Paged<Row>>(`${path}?${new URLSearchParams({ search, offset: `${offset}` })}`);
  return (
    <>
      {searchFor && (
        <input
          type="search"
          class="search"
          aria-label={searchFor}
          placeholder={searchFor}
          maxLength={100}
          value={search}
          onInput={({ currentTarget }) => setQuery({ search: currentTarget.value, offset: 0 })}
          {...AS_TYPED}
        />
      )}
      {data?.total === 0 && <p class="empty">{search ? 'Nothing matches that.' : whenEmpty}</p>}
      <ul class={`rows ${path}`}>{data?.rows.map(rowOf)}</ul>
      {data && data.total > PAGE_ROWS && <Pager page={data} turnTo={(offset) => setQuery({ search, offset })} />}
    </>
  );
}

function Pager({ page, turnTo }: { page: Paged<unknown>; turnTo: (offset: number) => void }): JSX.Element {
  const { offset, total } = page;
  const end = offset + page.rows.length;
  function turn({ currentTarget }: TargetedEvent<HTMLElement>, to: number): void {
    turnTo(to);
    currentTarget.closest('section')?.scrollIntoView();
  }
  return (
    <div class="pager">
      <button type="button" class="button" disabled={offset === 0} onClick={(event) => turn(event, offset - PAGE_ROWS)}>
        Previous
      </button>
      <span class="facts">
        {(offset + 1).toLocaleString()}–{end.toLocaleString()} of {total.toLocaleString()}
      </span>
      <button type="button" class="button" disabled={end === total} onClick={(event) => turn(event, end)}>
        Next
      </button>
    </div>
  );
}

export function Tag({ tone, children }: { tone?: 'urgent' | 'notable'; children: ComponentChildren }): JSX.Element {
  return <span class={`tag ${tone ?? ''}`}>{children}</span>;
}

interface ChoiceProps {
  readonly legend: string;
  readonly name: string;
  /** Labels, by their values. */
  readonly options: Readonly<Record<string, string>>;
  /** The value that is chosen to begin with, if it is not the first. */
  readonly initial?: string;
  readonly choose?: (value: string) => void;
}

export function Choice({ legend, name, options, initial = Object.keys(options)[0], choose }: ChoiceProps): JSX.Element {
  return (
    <fieldset class="segments">
      <legend>{legend}</legend>
      {Object.entries(options).map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            value={value}
            defaultChecked={value === initial}
            onChange={() => choose?.(value)}
          />
          {label}
        </label>
      ))}
    </fieldset>
  );
}

const TIMES = { '10m': '10 min', '1h': '1 hour', '1d': '1 day', '7d': '7 days', '': 'No end' };

/** The fields `time` and `reason`. */
export function TermsFields({ time }: { time?: keyof typeof TIMES }): JSX.Element {
  return (
    <>
      <Choice legend="For how long" name="time" options={TIMES} initial={time} />
      <label>
        The reason, which they are told
        <input name="reason" maxLength={300} autocomplete="off" />
      </label>
    </>
  );
}

/** As in "40 s", "12 min" and "3 h". */
export function span(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  if (seconds < 60) return `${seconds} s`;
  if (seconds < 2 * 3600) return `${Math.round(seconds / 60)} min`;
  return seconds < 2 * 86_400 ? `${Math.round(seconds / 3600)} h` : `${Math.round(seconds / 86_400)} days`;
}

export const ago = (ms: number): string => (ms < 60_000 ? 'just now' : `${span(ms)} ago`);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString()} ${noun}${count === 1 ? '' : 's'}`;
