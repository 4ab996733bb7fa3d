// On a phone, in place of the sidebar: a row of things and a row of exits, under the thumb.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { headingOf } from '../../server/protocol/compass.ts';
import type { State } from '../../server/protocol/state.ts';
import type { Commander } from './commander.ts';
import { carriedOf, charactersOf, exitsOf, itemsOf, playersOf, type Thing } from './things.ts';
import { Topics } from './topics.tsx';

const MOST_LISTED = 40;

interface BarProps {
  readonly state: State;
  readonly commander: Commander;
}

/** `children` stand at the end of the exits, and do not scroll with them. */
export function QuickBar({ state, commander, children }: BarProps & { children: ComponentChildren }): JSX.Element {
  // Each row starts afresh in a new room, and is not left swiped.
  const { id } = state.room;
  return (
    <div class="quick-bar">
      <Things key={id} state={state} commander={commander} />
      <div class="quick-row">
        <section key={id} class="chips" aria-label="Exits">
          {exitsOf(state).map(({ name, remark, actions: [go] }) => (
            <button
              key={name}
              type="button"
              class={remark ? 'chip exit shut' : 'chip exit'}
              aria-label={remark ? `${name}, ${remark}` : name}
              onClick={() => commander.act(go.line)}
            >
              {shortName(name)}
            </button>
          ))}
        </section>
        {children}
      </div>
    </div>
  );
}

/** "NE" for "north-east". */
function shortName(exit: string): string {
  const heading = headingOf(exit);
  return heading ? `${['N', '', 'S'][heading.y + 1]}${['W', '', 'E'][heading.x + 1]}` : exit;
}

/** A tap on a thing that has several actions shows them in its place. */
function Things({ state, commander }: BarProps): JSX.Element {
  const [chosenName, choose] = useState<string>();
  const groups = {
    Here: [...charactersOf(state), ...itemsOf(state), ...playersOf(state)],
    Carrying: carriedOf(state, true),
  };
  const chosen = Object.values(groups)
    .flat()
    .find(({ name }) => name === chosenName);

  function tap({ name, actions }: Thing): void {
    if (commander.finishWith(name)) return;
    if (actions.length === 1) commander.act(actions[0].line);
    else choose(name);
  }

  function act(line: string): void {
    choose(undefined);
    commander.act(line);
  }

  if (chosen) {
    return (
      <section key="actions" aria-label={chosen.label}>
        <div class="chips">
          <button type="button" class="chip chosen" aria-expanded onClick={() => choose(undefined)}>
            {chosen.label}
          </button>
          {chosen.actions.map(({ label, line }) => (
            <button key={label} type="button" class="chip action" onClick={() => act(line)}>
              {label}
            </button>
          ))}
        </div>
        <div class="chips">
          <Topics thing={chosen} commander={commander} />
        </div>
      </section>
    );
  }
  return (
    <div key="things" class="chips">
      {state.room.dark && <i>Too dark to see</i>}
      {Object.entries(groups).map(
        ([title, things]) =>
          things.length > 0 && (
            <section key={title} aria-label={title}>
              {title === 'Carrying' && <h2>{title}</h2>}
              {things.slice(0, MOST_LISTED).map((thing) => (
                <button
                  key={thing.label}
                  type="button"
                  class={thing.isPlayer ? 'chip player' : 'chip'}
                  onClick={() => tap(thing)}
                >
                  {thing.label} {thing.remark && <i>{thing.remark}</i>}
                </button>
              ))}
            </section>
          ),
      )}
    </div>
  );
}
