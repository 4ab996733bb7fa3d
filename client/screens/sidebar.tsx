// Beside the story: the map, and what is at hand. Everything in it can be tapped.
import type { JSX } from 'preact';
import type { GameProps } from '../session/props.ts';
import type { Commander } from './commander.ts';
import { MapPanel } from './map.tsx';
import { carriedOf, charactersOf, exitsOf, itemsOf, playersOf, type Thing } from './things.ts';

const MOST_LISTED = 40;

export function Sidebar({ session, state, commander }: GameProps & { commander: Commander }): JSX.Element {
  const { room, strength, map } = state;
  const standing = [state.scored && `Score ${state.score}`, strength && `Strength ${strength.now} of ${strength.most}`]
    .filter((label) => label !== undefined)
    .map((label): Thing => ({ name: '', label, actions: [{ label: 'score', line: 'score' }] }));
  const panel = (title: string, things: readonly Thing[]): JSX.Element | false =>
    things.length > 0 && <Panel title={title} things={things} commander={commander} />;

  return (
    <aside class="sidebar" aria-label="At hand">
      {map && <MapPanel walkTo={(id) => session.walkTo(id)} chart={map} here={room.id} />}
      {panel('Exits', exitsOf(state))}
      {panel('Here', [...charactersOf(state), ...itemsOf(state)])}
      {panel('Carrying', carriedOf(state))}
      {panel('Companions', playersOf(state))}
      {panel('You', standing)}
    </aside>
  );
}

function Panel({
  title,
  things,
  commander,
}: {
  title: string;
  things: readonly Thing[];
  commander: Commander;
}): JSX.Element {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {things.slice(0, MOST_LISTED).map((thing, index) => (
          <Row key={index} thing={thing} commander={commander} />
        ))}
        {things.length > MOST_LISTED && <li>and {things.length - MOST_LISTED} more</li>}
      </ul>
    </section>
  );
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
    </li>
  );
}
