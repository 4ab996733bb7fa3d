// Beside the story: the map, and what is at hand. Everything in it can be tapped.
import type { JSX } from 'preact';
import type { State } from '../../server/protocol/state.ts';
import type { GameProps } from '../session/props.ts';
import type { Commander } from './commander.ts';
import { MapPanel } from './map.tsx';
import { companionsOf, Member } from './party.tsx';
import { carriedOf, charactersOf, exitsOf, itemsOf, type Thing } from './things.ts';
import { Topics } from './topics.tsx';

const MOST_LISTED = 40;

/** A phone shows one part at a time. */
export type SidebarPart = 'map' | 'notes';

interface SidebarProps extends GameProps {
  readonly commander: Commander;
  readonly only: SidebarPart | undefined;
}

export function Sidebar({ session, state, commander, only }: SidebarProps): JSX.Element {
  const { room, strength, map, goals } = state;
  const standing = [state.scored && `Score ${state.score}`, strength && `Strength ${strength.now} of ${strength.most}`]
    .filter((label) => label !== undefined)
    .map((label): Thing => ({ name: '', label, actions: [{ label: 'score', line: 'score' }] }));

  const rows = (things: readonly Thing[]): JSX.Element[] => [
    ...things.slice(0, MOST_LISTED).map((thing) => <Row key={thing.label} thing={thing} commander={commander} />),
    ...(things.length > MOST_LISTED ? [<li key="">and {things.length - MOST_LISTED} more</li>] : []),
  ];
  const darkness = room.dark
    ? [
        <li key="dark">
          <i>It is too dark to see.</i>
        </li>,
      ]
    : [];
  const panels = {
    Exits: only ? [] : rows(exitsOf(state)),
    Party: companionsOf(state)
      .slice(0, MOST_LISTED)
      .map((member) => (
        <Member key={member.name} session={session} state={state} member={member} commander={commander} />
      )),
    Here: [...darkness, ...rows([...charactersOf(state), ...itemsOf(state)])],
    Goals: goalRows(goals),
    Carrying: rows(carriedOf(state)),
    You: rows(standing),
  };

  return (
    <aside class="sidebar" aria-label="At hand">
      {map && only !== 'notes' && <MapPanel walkTo={(id) => session.walkTo(id)} chart={map} here={room.id} />}
      {state.pastLimit && <p class="facts">{state.pastLimit}</p>}
      {only !== 'map' &&
        Object.entries(panels).map(
          ([title, items]) =>
            items.length > 0 && (
              <section key={title} class="panel" aria-label={title}>
                <h2>{title}</h2>
                <ul>{items}</ul>
              </section>
            ),
        )}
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

/** A name that acts when tapped, with its lesser actions and a remark beside it. */
function Row({ thing, commander }: { thing: Thing; commander: Commander }): JSX.Element {
  const { name, label, remark, actions } = thing;
  const [first, ...lesser] = actions;
  return (
    <li>
      <button type="button" class="thing" onClick={() => commander.finishWith(name) || commander.act(first.line)}>
        {label}
      </button>
      {remark && <i>{remark}</i>}
      {lesser.map((action) => (
        <button key={action.label} type="button" class="link lesser" onClick={() => commander.act(action.line)}>
          {action.label}
          <span class="visually-hidden"> {name}</span>
        </button>
      ))}
      <Topics thing={thing} commander={commander} />
    </li>
  );
}
