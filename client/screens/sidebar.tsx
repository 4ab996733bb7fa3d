// Beside the story: the map, and what is at hand. Everything in it can be tapped.
import type { ComponentChildren, JSX } from 'preact';
import type { GameProps } from '../session/props.ts';
import { MapPanel } from './map.tsx';

interface SidebarProps extends GameProps {
  /** Starts a line in the command field, for the player to finish. */
  readonly begin: (line: string) => void;
  /** On a narrow screen the sidebar is one row, until it is opened. */
  readonly isOpen: boolean;
  readonly setOpen: (isOpen: boolean) => void;
}

const MOST_ENTRIES = 40;

export function Sidebar({ session, state, begin, isOpen, setOpen }: SidebarProps): JSX.Element {
  const { room, inventory, strength, map } = state;
  const run = (line: string) => () => session.run(line);
  const hasCompany = room.players.length + room.characters.length > 0;
  const elsewhere = map?.rooms.filter(({ id }) => id !== room.id) ?? [];

  const exits = room.exits.map(({ name, locked }) => entry(name, run(`go ${name}`), {}, locked && 'locked'));
  const items = room.items.map(({ name, label = name, fixed }) =>
    fixed
      ? entry(label, run(`examine ${name}`))
      : entry(label, run(`get ${name}`), { examine: run(`examine ${name}`) }),
  );
  const characters = room.characters.map(({ name }) =>
    entry(name, run(`examine ${name}`), { talk: run(`talk to ${name}`), attack: strength && run(`attack ${name}`) }),
  );
  const carried = inventory.map(({ name, label = name }) =>
    entry(label, run(`examine ${name}`), {
      give: hasCompany && (() => begin(`give ${name} to `)),
      drop: run(`drop ${name}`),
    }),
  );
  const tell = (name: string) => () => begin(`tell ${name} `);
  const companions = [
    ...room.players.map(({ name }) => entry(name, run(`examine ${name}`), { tell: tell(name) })),
    ...elsewhere.flatMap((other) => other.players.map((name) => entry(name, tell(name), {}, other.name))),
    ...room.sleepers.flatMap((sleeper) => [
      entry(sleeper.name, run(`examine ${sleeper.name}`), {}, 'asleep'),
      ...sleeper.items.map(({ name }) =>
        entry(name, run(`get ${name} from ${sleeper.name}`), {}, `with ${sleeper.name}`),
      ),
    ]),
  ];
  const standing = [
    state.scored && entry(`Score ${state.score}`, run('score')),
    strength && entry(`Strength ${strength.now} of ${strength.most}`, run('score')),
  ].filter((shown) => shown !== undefined);

  return (
    <aside class="sidebar" aria-label="At hand">
      <button type="button" class="button sidebar-toggle" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? 'Hide' : 'Map'}
      </button>
      <div class="sidebar-panels">
        {map && <MapPanel session={session} chart={map} here={room.id} />}
        <Panel title="Exits" entries={exits} />
        <Panel title="Here" entries={[...items, ...characters]} />
        <Panel title="Carrying" entries={carried} />
        <Panel title="Companions" entries={companions} />
        <Panel title="You" entries={standing} />
      </div>
    </aside>
  );
}

/** A name that acts when tapped, with its lesser actions and a remark beside it. */
function entry(
  name: string,
  act: () => void,
  lesser: Readonly<Record<string, (() => void) | false | undefined>> = {},
  remark?: string,
): JSX.Element {
  return (
    <li>
      <button type="button" class="thing" onClick={act}>
        {name}
      </button>
      {remark && <i>{remark}</i>}
      {Object.entries(lesser).map(
        ([verb, lesserAct]) =>
          lesserAct && (
            <button key={verb} type="button" class="link lesser" onClick={lesserAct}>
              {verb}
              <span class="visually-hidden"> {name}</span>
            </button>
          ),
      )}
    </li>
  );
}

function Panel({ title, entries }: { title: string; entries: readonly ComponentChildren[] }): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {entries.slice(0, MOST_ENTRIES)}
        {entries.length > MOST_ENTRIES && <li>and {entries.length - MOST_ENTRIES} more</li>}
      </ul>
    </section>
  );
}
