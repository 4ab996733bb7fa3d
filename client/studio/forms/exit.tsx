// The form for an exit, and its lock.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { exitGoing, lock, wayBack } from '../document/building.ts';
import { exitOf, nameOf, type Part } from '../document/parts.ts';
import { removalOf } from '../document/removing.ts';
import { Clauses } from './clauses.tsx';
import { Flag, LineField, ListField, PartLink, Pick, PickField, TextField, useBuilding } from './fields.tsx';
import { Add, Group, More } from './layout.tsx';

interface ExitProps {
  readonly room: string;
  readonly way: string;
}

export function ExitForm({ room, way }: ExitProps): JSX.Element {
  const { bench, world, set, hasKey } = useBuilding();
  const path = ['rooms', room, 'exits', way] as const;
  const exit = exitOf(world, room, way);
  const back = wayBack(world, room, way);

  function renameWay(name: string): void {
    if ((exitGoing(world, room, name) ?? way) !== way) bench.tell(`${nameOf(world, room)} has a way ${name} already.`);
    else if (exit?.name !== undefined) set([...path, 'name'], name);
    else bench.rekey([{ path, key: name }], ['rooms', room, 'exits', name]);
  }

  function remove(...sides: Part[]): void {
    bench.build({ changes: sides.map((side) => ({ path: side, value: undefined })) });
    bench.choose(['rooms', room], 'form');
  }

  return (
    <>
      <div class="pair">
        <LineField label="Direction" value={exit?.name ?? way} commit={(name) => name && renameWay(name)} />
        <Pick label="Leads to" sort="room" value={exit?.to} pick={(to) => set([...path, 'to'], to)} />
      </div>
      <div class="pills">
        <PartLink part={['rooms', room]}>{nameOf(world, room)}</PartLink>
        {back && <PartLink part={back}>The way back</PartLink>}
      </div>
      <Lock room={room} way={way} />
      <Clauses title="Open only while" language="condition" path={[...path, 'if']} />
      {(exit?.if || exit?.keys || exit?.door || exit?.else) && (
        <TextField label="Shown when the way is shut" path={[...path, 'else']} />
      )}
      <More title="More about this way" isUsed={exit?.text || exit?.keys || exit?.by || exit?.via}>
        <TextField label="Shown on the way through" path={[...path, 'text']} />
        <ListField label="Items that somebody must hold, with commas between" path={[...path, 'keys']} />
        {hasKey('exit', 'by') && (
          <div class="pair">
            <PickField label="Only aboard" sort="thing" none="nothing: it is walked" path={[...path, 'by']} />
            <PickField label="Taken by climbing or entering" sort="thing" none="nothing" path={[...path, 'via']} />
          </div>
        )}
      </More>
      <div class="choices">
        <button type="button" class="link" onClick={() => remove(path)}>
          Delete this way
        </button>
        {back && (
          <button type="button" class="link" onClick={() => remove(path, back)}>
            Delete both ways
          </button>
        )}
      </div>
    </>
  );
}

function Lock({ room, way }: ExitProps): JSX.Element {
  const { bench, world } = useBuilding();
  const [key, setKey] = useState<string>();
  const door = exitOf(world, room, way)?.door;
  if (door === undefined) {
    return (
      <Group title="Door">
        <div class="sentence">
          <Pick label="Key for a new door" isBare sort="item" none="a new key" value={key} pick={setKey} />
          <Add add={() => bench.build(lock(world, room, way, key))}>Lock it with this key</Add>
        </div>
      </Group>
    );
  }
  const props = ['things', door, 'props'];
  const isThere = Object.hasOwn(world.things ?? {}, door);
  return (
    <Group title="Door">
      {isThere && (
        <>
          <Flag label="Locked" path={[...props, 'locked']} />
          <PickField label="Its key" sort="item" none="none: only a rule can unlock it" path={[...props, 'key']} />
        </>
      )}
      <div class="pills">
        {isThere && <PartLink part={['things', door]}>Name and describe the {nameOf(world, door)}</PartLink>}
        <button type="button" class="link" onClick={() => bench.build({ changes: removalOf(world, door).changes })}>
          Remove the door
        </button>
      </div>
    </Group>
  );
}
