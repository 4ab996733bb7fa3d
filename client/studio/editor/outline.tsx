// Everything in the world, in lists, to choose from and add to.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WorldDefinition } from '../../../server/world/definition.ts';
import { fold } from '../../../server/world/text.ts';
import { addCharacter, addItem, addRoom, addRule, type BuildStep, firstRuleAt } from '../document/building.ts';
import { titleOf } from '../document/occasions.ts';
import { idsOf, nameOf, type Part, partOf, type Sort, WHOLE_WORLD } from '../document/parts.ts';
import { startsWith } from '../document/reading.ts';
import type { Workbench } from '../draft/workbench.ts';

interface List {
  readonly title: string;
  readonly entries: readonly { readonly part: Part; readonly name: string }[];
  readonly add?: { readonly label: string; readonly step: () => BuildStep };
}

const MOST_LISTED = 40;
const FEWEST_TO_SEARCH = 20;

export function Outline({ bench, world }: { bench: Workbench; world: WorldDefinition }): JSX.Element {
  const [search, setSearch] = useState('');
  const { chosen } = bench;
  const room = chosen[0] === 'rooms' ? chosen[1] : world.start;
  const entities = (sort: Sort): List['entries'] =>
    idsOf(world, sort).map((id) => ({ part: partOf(world, id), name: nameOf(world, id) }));
  const rules = (world.rules ?? []).map((rule, index) => ({
    part: ['rules', index] as const,
    name: titleOf(world, rule),
  }));
  const lists: List[] = [
    { title: 'Rooms', entries: entities('room'), add: { label: 'Add a room', step: () => addRoom(world) } },
    { title: 'Items', entries: entities('item'), add: { label: 'Add an item', step: () => addItem(world, room) } },
    {
      title: 'Characters',
      entries: entities('character'),
      add: { label: 'Add a character', step: () => addCharacter(world, room) },
    },
    { title: 'Doors', entries: entities('door') },
    {
      title: 'Rules',
      entries: rules,
      add: {
        label: 'Add a rule',
        step: () => addRule(world, firstRuleAt(world, chosen[0] === 'things' ? chosen[1] : room)),
      },
    },
  ];

  const pill = (part: Part, name: string): JSX.Element => (
    <button
      key={part.join()}
      type="button"
      class="pill"
      aria-current={(part.length > 0 || chosen.length === 0) && startsWith(chosen, part)}
      onClick={() => bench.choose(part, 'form')}
    >
      {name}
    </button>
  );

  return (
    <nav class="outline" aria-label="Contents" inert={!bench.buildable}>
      <div class="pills">
        {pill(WHOLE_WORLD, 'Title, goals and endings')}
        {(search || lists.flatMap(({ entries }) => entries).length >= FEWEST_TO_SEARCH) && (
          <input
            type="search"
            aria-label="Find a part"
            placeholder="Find…"
            value={search}
            data-own-undo
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        )}
      </div>
      {lists.map(({ title, entries, add }) => {
        const found = entries.filter(({ name }) => fold(name).includes(fold(search)));
        if (found.length === 0 && (search || !add)) return undefined;
        return (
          <div key={title} class="list">
            <h2>{title}</h2>
            <div class="pills">
              {found.slice(0, MOST_LISTED).map(({ part, name }) => pill(part, name))}
              {found.length > MOST_LISTED && <span class="facts">and {found.length - MOST_LISTED} more to find</span>}
              {add && (
                <button
                  type="button"
                  class="link add"
                  aria-label={`Contents: ${add.label}`}
                  onClick={() => bench.build(add.step())}
                >
                  Add
                </button>
              )}
            </div>
          </div>
        );
      })}
    </nav>
  );
}
