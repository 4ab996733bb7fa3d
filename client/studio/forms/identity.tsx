// What rooms and things have alike: a name, an id, properties, rules, and a way to be deleted.

import type { JSX } from 'preact';
import type { PropertiesDefinition } from '../../../server/world/definition.ts';
import type { Path } from '../../../server/world/flaw.ts';
import { Confirm } from '../../controls/confirm.tsx';
import { addRule, firstRuleAt } from '../document/building.ts';
import { describe } from '../document/describe.ts';
import { titleOf } from '../document/occasions.ts';
import { nameOf, partOf, sortOf, WHOLE_WORLD } from '../document/parts.ts';
import { valueAt } from '../document/reading.ts';
import { removalOf } from '../document/removing.ts';
import { changeId, rename } from '../document/renaming.ts';
import { LineField, PartLink, useBuilding } from './fields.tsx';
import { Add, Group, Remove } from './layout.tsx';

const MOST_DEPENDENTS_LISTED = 12;

export function NameField({ id }: { id: string }): JSX.Element {
  const { bench, world } = useBuilding();
  function commit(name: string): void {
    const renamed = rename(world, id, name);
    bench.rekey(renamed.changes, [partOf(world, id)[0], renamed.id]);
  }
  return <LineField label="Name" value={nameOf(world, id)} commit={(name) => name && commit(name)} />;
}

export function IdField({ id }: { id: string }): JSX.Element {
  const { bench, world } = useBuilding();
  function commit(newId: string): void {
    if (sortOf(world, newId)) bench.tell(`The id “${newId}” belongs to ${nameOf(world, newId)}.`);
    else if (newId) bench.rekey(changeId(world, id, newId), [partOf(world, id)[0], newId]);
  }
  return <LineField label="Id, for rules that are written out" isCode value={id} commit={commit} />;
}

export function RulesAt({ id }: { id: string }): JSX.Element {
  const { bench, world } = useBuilding();
  const { rules = [] } = world;
  return (
    <Group title="What happens">
      <div class="pills">
        {rules.map(
          (rule, index) =>
            rule.at === id && (
              <PartLink key={index} part={['rules', index]}>
                {titleOf(world, rule)}
              </PartLink>
            ),
        )}
        <Add add={() => bench.build(addRule(world, firstRuleAt(world, id)))}>Add a rule</Add>
      </div>
    </Group>
  );
}

interface PropertiesProps {
  readonly title?: string;
  readonly path: Path;
  /** The properties to leave out, as they have a field of their own. */
  readonly except?: readonly string[];
}

export function OtherProperties({ title = 'Other properties', path, except = [] }: PropertiesProps): JSX.Element {
  const { world, set } = useBuilding();
  const properties = (valueAt(world, path) ?? {}) as PropertiesDefinition;
  const fromText = (text: string): unknown =>
    /^(?:true|false|0|-?[1-9]\d{0,8})$/.test(text) ? JSON.parse(text) : text;
  return (
    <Group title={title}>
      {Object.entries(properties).map(
        ([name, value]) =>
          !except.includes(name) && (
            <div key={name} class="clause">
              <LineField label={name} value={`${value}`} commit={(text) => set([...path, name], fromText(text))} />
              <Remove what={name} remove={() => set([...path, name], undefined)} />
            </div>
          ),
      )}
      <LineField
        label="Add a property called"
        value=""
        commit={(name) => !Object.hasOwn(properties, name) && set([...path, name], true)}
      />
    </Group>
  );
}

export function Delete({ id }: { id: string }): JSX.Element {
  const { bench, world } = useBuilding();
  const isLastRoom = sortOf(world, id) === 'room' && Object.keys(world.rooms).length === 1;
  function remove(): void {
    bench.build({ changes: removalOf(world, id).changes });
    bench.choose(WHOLE_WORLD, 'form');
  }
  return (
    <div class="choices">
      {!isLastRoom && (
        <Confirm question={<Consequences id={id} />} yes="Delete" act={remove}>
          Delete {nameOf(world, id)}
        </Confirm>
      )}
    </div>
  );
}

function Consequences({ id }: { id: string }): JSX.Element {
  const { world } = useBuilding();
  const { lost, broken, newStart } = removalOf(world, id);
  function listed(lead: string, paths: readonly Path[]): string {
    const names = [...new Set(paths.map((path) => describe(world, path)))];
    const rest = names.length - MOST_DEPENDENTS_LISTED;
    const lines = [...names.slice(0, MOST_DEPENDENTS_LISTED), ...(rest > 0 ? [`and ${rest} more`] : [])];
    return lines.length > 0 ? `\n${lead}${lines.map((line) => `\n• ${line}`).join('')}` : '';
  }
  const consequences =
    listed('These go with it:', lost) +
    listed('These name it, and will need mending:', broken) +
    (newStart ? `\nPlayers will begin in ${nameOf(world, newStart)}.` : '');
  return <span class="lines">{`Delete ${nameOf(world, id)}?${consequences || ' Nothing else depends on it.'}`}</span>;
}
