// The form for an item, a character or a door.

import type { ComponentChildren, JSX } from 'preact';
import { builtInProperty, type PropertyName } from '../../../server/engine/properties.ts';
import { migrationFrom } from '../../../server/world/migration/migration.ts';
import { addItem } from '../document/building.ts';
import { idsOf, nameOf } from '../document/parts.ts';
import { Route, Topics } from './character.tsx';
import { Flag, ListField, NumberField, PartLink, PickAmong, PickField, TextField, useBuilding } from './fields.tsx';
import { Delete, IdField, NameField, OtherProperties, RulesAt } from './identity.tsx';
import { Add, Group, More } from './layout.tsx';
import { Prose } from './prose.tsx';

type Traits = Partial<Record<PropertyName, string>>;

const COMMON_TRAITS: Traits = {
  portable: 'Can be picked up',
  scenery: 'Scenery: not listed',
  container: 'Holds things',
  openable: 'Opens and closes',
  closed: 'Closed',
  locked: 'Locked',
  hidden: 'Hidden until revealed',
};

const RARE_TRAITS: Traits = {
  surface: 'Things go on it',
  food: 'Can be eaten',
  drink: 'Can be drunk',
  wearable: 'Can be worn',
  enterable: 'Players can get in or on it',
  vehicle: 'A vehicle',
  lightable: 'Can be lit',
  lit: 'Gives light',
  hostile: 'Guards the room’s items',
  invulnerable: 'Cannot be hurt',
};

export function ThingForm({ id }: { id: string }): JSX.Element {
  const { bench, world, set, hasKey } = useBuilding();
  const path = ['things', id];
  const { kind = 'item', props = {}, topics, route, carried } = world.things?.[id] ?? {};
  const isCharacter = kind === 'character';
  const fitting = (traits: Traits): [string, string][] =>
    Object.entries(traits).filter(
      ([name]) =>
        builtInProperty(name)?.on.includes(kind) && !migrationFrom(world.rushlight).versionAdding('properties', name),
    );
  const ticks = (traits: Traits): JSX.Element[] =>
    fitting(traits).map(([name, label]) => <Flag key={name} label={label} path={[...path, 'props', name]} />);
  const hasCapacity =
    hasKey('thing', 'private') && Boolean(props.container || props.surface || props.enterable || props.vehicle);
  const hasLock = Boolean(props.locked || props.key);
  const words = isCharacter ? 'speech' : 'writing';
  const withFields = [
    ...fitting({ ...COMMON_TRAITS, ...RARE_TRAITS }).map(([name]) => name),
    words,
    'key',
    ...(hasCapacity ? ['capacity'] : []),
  ];
  const holds =
    isCharacter ||
    props.container ||
    props.surface ||
    idsOf(world, 'thing').some((each) => world.things?.[each]?.in === id);
  return (
    <>
      <div class="pair">
        <NameField id={id} />
        {kind !== 'door' && (
          <PickField
            label="Starts in"
            sort="anything"
            except={id}
            none="nowhere, until a rule brings it"
            path={[...path, 'in']}
          />
        )}
      </div>
      <Prose label="Description" path={[...path, 'text']} placeholder="What a player sees on examining it" />
      {isCharacter && <TextField label="Says, when talked to" path={[...path, 'props', 'speech']} />}
      <div class="ticks">{ticks(COMMON_TRAITS)}</div>
      {hasLock && (
        <PickField
          label="Its key"
          sort="item"
          except={id}
          none="none: only a rule can unlock it"
          path={[...path, 'props', 'key']}
        />
      )}
      {hasKey('thing', 'topics') && (isCharacter || topics) && <Topics id={id} />}
      {holds && (
        <Contents id={id} title={isCharacter ? 'Carries' : 'Holds'}>
          <Add add={() => bench.build(addItem(world, id))}>Add an item</Add>
        </Contents>
      )}
      {hasKey('thing', 'route') && (isCharacter || route) && <Route id={id} />}
      <RulesAt id={id} />
      <More
        title={`More about this ${kind}`}
        isUsed={Object.keys(props).some((name) => !(name in COMMON_TRAITS) && name !== 'key' && name !== 'speech')}
      >
        <ListField label="Other names, with commas between" path={[...path, 'aliases']} />
        {!isCharacter && <TextField label="Writing on it, to be read" path={[...path, 'props', 'writing']} />}
        <div class="ticks">
          {ticks(RARE_TRAITS)}
          {kind === 'item' && <Flag label="Each player starts with one" path={[...path, 'carried']} />}
          {hasKey('thing', 'private') && (
            <Flag label="Private: what it shows is a secret" path={[...path, 'private']} />
          )}
        </div>
        {carried && world.roles && (
          <PickAmong
            label="If their role is"
            among="roles"
            none="any"
            value={carried === true ? undefined : carried}
            pick={(role) => set([...path, 'carried'], role ?? true)}
          />
        )}
        {hasCapacity && (
          <NumberField
            label="The most that it holds or seats"
            path={[...path, 'props', 'capacity']}
            placeholder="no limit"
          />
        )}
        <OtherProperties path={[...path, 'props']} except={withFields} />
        <IdField id={id} />
      </More>
      <Delete id={id} />
    </>
  );
}

/** The things that start in a room or in another thing. */
export function Contents({
  id,
  title,
  children,
}: {
  id: string;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const { world } = useBuilding();
  return (
    <Group title={title}>
      <div class="pills">
        {idsOf(world, 'thing')
          .filter((thing) => world.things?.[thing]?.in === id)
          .map((thing) => (
            <PartLink key={thing} part={['things', thing]}>
              {nameOf(world, thing)}
            </PartLink>
          ))}
        {children}
      </div>
    </Group>
  );
}
