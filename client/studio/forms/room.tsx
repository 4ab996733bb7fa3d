// The form for a room.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addCharacter, addItem, addRoom, connect, DIRECTIONS, exitGoing } from '../document/building.ts';
import { exitsOf, nameOf } from '../document/parts.ts';
import { Clauses } from './clauses.tsx';
import { Flag, Label, PartLink, Pick, Tick, useBuilding } from './fields.tsx';
import { Delete, IdField, NameField, OtherProperties, RulesAt } from './identity.tsx';
import { Add, Group, More } from './layout.tsx';
import { Prose } from './prose.tsx';
import { Contents } from './thing.tsx';

export function RoomForm({ id }: { id: string }): JSX.Element {
  const { bench, world, set, hasKey } = useBuilding();
  const path = ['rooms', id];
  const { dark, props } = world.rooms[id] ?? {};
  return (
    <>
      <NameField id={id} />
      <Prose label="Description" path={[...path, 'text']} placeholder="What a player sees on coming in" />
      <Contents id={id} title="Who and what is here">
        <Add add={() => bench.build(addItem(world, id))}>Add an item</Add>
        <Add add={() => bench.build(addCharacter(world, id))}>Add a character</Add>
      </Contents>
      <Exits id={id} />
      <RulesAt id={id} />
      <More title="More about this room" isUsed={dark || props}>
        <div class="ticks">
          <Tick label="Players begin here" isOn={world.start === id} toggle={() => set(['start'], id)} />
          {hasKey('room', 'dark') && <Flag label="Dark" path={[...path, 'dark']} />}
          <Flag label="On the map from the start" path={[...path, 'seen']} />
        </div>
        {hasKey('room', 'dark') && dark && (
          <>
            <Clauses title="Dark only while" language="condition" path={[...path, 'dark']} whenEmpty />
            <Prose label="Description in the dark" path={[...path, 'darkText']} isPlain />
          </>
        )}
        <OtherProperties path={[...path, 'props']} />
        <IdField id={id} />
      </More>
      <Delete id={id} />
    </>
  );
}

function Exits({ id }: { id: string }): JSX.Element {
  const { bench, world } = useBuilding();
  const [wanted, setWay] = useState<string>();
  const [to, setTo] = useState<string>();
  const free = DIRECTIONS.filter((way) => !exitGoing(world, id, way));
  const way = free.find((each) => each === wanted) ?? free[0] ?? `way ${exitsOf(world, id).length + 1}`;
  return (
    <Group title="Ways out">
      <div class="pills">
        {exitsOf(world, id).map(([key, exit]) => (
          <PartLink key={key} part={['rooms', id, 'exits', key]}>
            {exit.name ?? key} to {nameOf(world, exit.to)}
          </PartLink>
        ))}
      </div>
      <div class="sentence">
        <Label label="Direction of a new way" isBare>
          <select value={way} onChange={({ currentTarget }) => setWay(currentTarget.value)}>
            {(free.length > 0 ? free : [way]).map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </Label>
        <span>to</span>
        <Pick label="Where a new way leads" isBare sort="room" none="a new room" value={to} pick={setTo} />
        <Add add={() => bench.build(to ? connect(world, id, way, to) : addRoom(world, { room: id, way }))}>
          Add the way
        </Add>
      </div>
    </Group>
  );
}
