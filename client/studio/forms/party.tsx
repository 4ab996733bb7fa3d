// The parts of the world's form that are for a party: its roles and its named endings.

import type { ComponentChildren, JSX } from 'preact';
import type { Path } from '../../../server/world/flaw.ts';
import type { Ending } from '../../../server/world/language/syntax.ts';
import { wordsOf } from '../../../server/world/text.ts';
import { valueAt } from '../document/reading.ts';
import { referencesAmong } from '../document/references.ts';
import { Label, LineField, NumberField, PickField, TextField, useBuilding } from './fields.tsx';
import { OtherProperties } from './identity.tsx';
import { Add, Group, More, Remove } from './layout.tsx';
import { Prose } from './prose.tsx';

interface EntriesProps {
  readonly among: 'roles' | 'endings';
  readonly title: string;
  readonly noun: string;
  readonly initial: object;
  readonly children: (path: Path) => ComponentChildren;
}

/** Entries that rules name by their ids, which are followed wherever they are used. */
function Entries({ among, title, noun, initial, children }: EntriesProps): JSX.Element {
  const { bench, world, set } = useBuilding();
  const ids = Object.keys(world[among] ?? {});

  function changeId(id: string, typed: string): void {
    // An id that is a whole number would be listed before all the others.
    const key = wordsOf(typed).replaceAll(' ', '_');
    if (/^\d*$/.test(key) || ids.includes(key))
      return bench.tell(`Each ${noun} needs an id of its own, with a letter in it.`);
    const followers = referencesAmong(world, among, id).map(({ path, respelt }) => ({ path, value: respelt(key) }));
    bench.build({ changes: [...followers, { path: [among, id], key }] });
  }

  function remove(id: string): void {
    const dependents = referencesAmong(world, among, id).flatMap(({ dependent }) => (dependent ? [dependent] : []));
    bench.build({ changes: [...dependents, [among, id]].map((path) => ({ path, value: undefined })) });
  }

  function add(): void {
    const stem = among.slice(0, -1);
    let number = ids.length + 1;
    while (ids.includes(`${stem}_${number}`)) number++;
    set([among, `${stem}_${number}`], initial);
  }

  return (
    <Group title={title}>
      {ids.map((id, index) => (
        <div key={index} class="entry">
          <Remove what={`the ${noun} ${id}`} remove={() => remove(id)} />
          {children([among, id])}
          <LineField label="Its id, as rules name it" isCode value={id} commit={(typed) => changeId(id, typed)} />
        </div>
      ))}
      <Add add={add}>Add a {noun}</Add>
    </Group>
  );
}

export function Roles(): JSX.Element {
  const { world } = useBuilding();
  return (
    <Entries
      among="roles"
      title="Roles, which players are given as they join"
      noun="role"
      initial={{ name: 'The lookout' }}
    >
      {(path) => (
        <>
          <TextField label="Role" path={[...path, 'name']} />
          <Prose label="Briefing, which only its holder reads" path={[...path, 'briefing']} isPlain />
          <div class="pair">
            <PickField label="Begins in" sort="room" none="where everybody does" path={[...path, 'start']} />
            <NumberField label="The most who may hold it" path={[...path, 'most']} placeholder="any number" />
          </div>
          <More title="Its properties" isUsed={valueAt(world, [...path, 'props'])}>
            <OtherProperties title="Properties that its holder starts with" path={[...path, 'props']} />
          </More>
        </>
      )}
    </Entries>
  );
}

const OUTCOMES: Readonly<Record<Ending, string>> = {
  won: 'The party wins',
  lost: 'The party loses',
  ended: 'The story just ends',
};

export function NamedEndings(): JSX.Element {
  const { world, set } = useBuilding();
  return (
    <Entries
      among="endings"
      title="Named endings, for the whole party"
      noun="named ending"
      initial={{ title: 'Home again' }}
    >
      {(path) => (
        <>
          <TextField label="Ending" path={[...path, 'title']} />
          <Prose label="What everybody reads" path={[...path, 'text']} isPlain />
          <Label label="Outcome">
            <select
              value={`${valueAt(world, [...path, 'outcome']) ?? 'won'}`}
              onChange={({ currentTarget }) => set([...path, 'outcome'], currentTarget.value)}
            >
              {Object.entries(OUTCOMES).map(([outcome, words]) => (
                <option key={outcome} value={outcome}>
                  {words}
                </option>
              ))}
            </select>
          </Label>
        </>
      )}
    </Entries>
  );
}
