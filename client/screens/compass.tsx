// The ways out. Each direction has a place of its own, so a thumb finds it without looking.

import type { JSX } from 'preact';
import { climbOf, headingOf } from '../../server/protocol/compass.ts';
import { obstacleOf } from '../../server/protocol/map-text.ts';
import type { ExitState, State } from '../../server/protocol/state.ts';
import type { Commander } from './commander.ts';

interface CompassProps {
  readonly state: State;
  readonly commander: Commander;
}

/** A story does not say where its exits are, so every direction is offered. */
const STORY_DIRECTIONS = 'north northeast east southeast south southwest west northwest up down'.split(' ');

/** Row by row. The eye in the middle looks around, and the stairs are to the right. */
const PLACES = ['NW', 'N', 'NE', 'up', 'W', 'look', 'E', 'wait', 'SW', 'S', 'SE', 'down'] as const;
const SIGNS: Partial<Record<string, string>> = { up: '▲', down: '▼' };

function placeOf({ name }: ExitState): string | undefined {
  const heading = headingOf(name);
  if (heading) return `${['N', '', 'S'][heading.y + 1]}${['W', '', 'E'][heading.x + 1]}`;
  return { 1: 'up', [-1]: 'down' }[climbOf(name)];
}

function ExitButton({ exit, sign, state, commander }: CompassProps & { exit: ExitState; sign: string }): JSX.Element {
  const obstacle = obstacleOf(exit);
  // In a story, it is the ways that are known to lead somewhere that stand out.
  const standsOut = state.story ? exit.to !== undefined : exit.to === undefined;
  return (
    <button
      type="button"
      class="chip exit"
      data-way={obstacle ? 'shut' : standsOut ? 'new' : 'known'}
      aria-label={obstacle ? `${exit.name}, ${obstacle}` : exit.name}
      onClick={() => commander.act(state.story ? exit.name : `go ${exit.name}`)}
    >
      {sign}
    </button>
  );
}

/** Exits that have names of their own stand above the compass, which therefore never moves. */
export function Compass({ state, commander }: CompassProps): JSX.Element {
  const known = state.room.exits;
  const exits = state.story
    ? STORY_DIRECTIONS.map((name) => known.find((exit) => exit.name === name) ?? { name })
    : known;
  const at = (place: string | undefined): ExitState | undefined => exits.find((exit) => placeOf(exit) === place);
  const named = exits.filter((exit) => placeOf(exit) === undefined || at(placeOf(exit)) !== exit);

  function cell(place: (typeof PLACES)[number]): JSX.Element {
    const exit = at(place);
    const sign = SIGNS[place] ?? place;
    if (exit) return <ExitButton key={place} exit={exit} sign={sign} state={state} commander={commander} />;
    if (place !== 'look' && place !== 'wait') return <span key={place} class="no-exit" />;
    return (
      <button key={place} type="button" class="chip idle" onClick={() => commander.act(place)}>
        {place}
      </button>
    );
  }

  return (
    <section class="ways" aria-label="Exits">
      <div class="chips named">
        {named.map((exit) => (
          <ExitButton key={exit.name} exit={exit} sign={exit.name} state={state} commander={commander} />
        ))}
      </div>
      <div class="compass">{PLACES.map(cell)}</div>
    </section>
  );
}
