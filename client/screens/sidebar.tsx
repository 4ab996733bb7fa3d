// Beside the story: the map, the compass, and what is at hand. Everything in it can be tapped.

import type { JSX } from 'preact';
import type { Nameable } from '../../server/protocol/options.ts';
import type { State } from '../../server/protocol/state.ts';
import type { GameProps } from '../session/props.ts';
import { shown } from '../text/names.ts';
import type { Commander } from './commander.ts';
import { Compass } from './compass.tsx';
import { MapPanel } from './map.tsx';
import { companionsOf, Member } from './party.tsx';

const MOST_LISTED = 40;

/** A phone shows one part at a time. */
export type SidebarPart = 'Map' | 'Here' | 'Carrying' | 'Goals' | 'Party';

interface SidebarProps extends GameProps {
  readonly commander: Commander;
  readonly only: SidebarPart | undefined;
}

export function Sidebar({ session, state, commander, only }: SidebarProps): JSX.Element {
  const { room, map, nameable = [] } = state;
  const labels = new Map([...room.items, ...state.inventory].map(({ name, label }) => [name, label]));
  const things = (...kinds: Nameable['kind'][]): JSX.Element[] =>
    kinds
      .flatMap((kind) => nameable.filter((thing) => thing.kind === kind))
      .map((thing) => (
        <li key={thing.name}>
          <button type="button" class="thing" data-kind={thing.kind} onClick={() => commander.tap(thing)}>
            {shown(labels.get(thing.name) ?? thing.name)}
          </button>
        </li>
      ));
  const members = companionsOf(state)
    .slice(0, MOST_LISTED)
    .map((member) => (
      <Member key={member.name} session={session} state={state} member={member} commander={commander} />
    ));

  function panel(title: SidebarPart, rows: JSX.Element[], ifEmpty = ''): JSX.Element | false {
    const isShown = only ? only === title : rows.length > 0 || title === 'Here' || title === 'Carrying';
    return (
      isShown && (
        <section class="panel" aria-label={title}>
          <h2>{title}</h2>
          {rows.length > 0 ? <ul>{rows}</ul> : <i>{ifEmpty}</i>}
        </section>
      )
    );
  }

  return (
    <aside class="sidebar" aria-label="At hand" data-only={only}>
      {map && (only ?? 'Map') === 'Map' && (
        <MapPanel
          walkTo={(id) => session.commands.walkTo(id)}
          chart={map}
          here={room.id}
          lying={session.view.transcript.lying}
        />
      )}
      {!map && only === 'Map' && (
        <p class="facts">A map is drawn as you walk, in stories where the hero can be found.</p>
      )}
      {state.role && (only ?? 'Goals') === 'Goals' && (
        <section class="panel" aria-label="Your role">
          <h2>Your role</h2>
          <button type="button" class="thing" title="Read your briefing again" onClick={() => commander.act('role')}>
            {state.role.name}
          </button>
        </section>
      )}
      {state.pastLimit && <p class="facts">{state.pastLimit}</p>}
      <div class="here">
        {!state.story &&
          panel(
            'Here',
            [...(only ? things('player') : []), ...things('character', 'item', 'scenery')],
            room.dark ? 'It is too dark to see.' : 'Nothing of note.',
          )}
        {!only && <Compass state={state} commander={commander} />}
      </div>
      {panel('Carrying', things('carried'), state.story && !map ? 'Type inventory to see.' : 'Nothing.')}
      {panel(
        'Goals',
        state.story ? [] : [...goalRows(state.goals), ...standingRows(state)],
        'None is set just now. If you are stuck, ask for a hint.',
      )}
      {panel('Party', members, 'You are by yourself.')}
    </aside>
  );
}

/** Those that are done are folded away, as a long story has many. */
function goalRows(goals: State['goals'] = []): JSX.Element[] {
  const rows = (isDone: boolean): JSX.Element[] =>
    goals
      .filter(({ done }) => done === isDone)
      .map(({ text }) => (
        <li key={text} class={isDone ? 'goal done' : 'goal'}>
          {text}
        </li>
      ));
  const done = rows(true);
  const folded = (
    <li key="">
      <details>
        <summary>{done.length} done</summary>
        <ul>{done}</ul>
      </details>
    </li>
  );
  return done.length > 0 ? [...rows(false), folded] : rows(false);
}

function standingRows({ scored, score, strength }: State): JSX.Element[] {
  return [scored && `Score ${score}`, strength && `Strength ${strength.now} of ${strength.most}`].flatMap((label) =>
    label ? <li key={label}>{label}</li> : [],
  );
}
