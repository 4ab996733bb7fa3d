// The form for whichever part is chosen.
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { WorldDefinition } from '../../../server/world/definition.ts';
import { capitalise } from '../../../server/world/text.ts';
import { nameOfPart } from '../document/describe.ts';
import { type Part, sortOf } from '../document/parts.ts';
import { factsIn } from '../document/rule-text.ts';
import type { Workbench } from '../draft/workbench.ts';
import { KNOWN_FACTS } from './clauses.tsx';
import { ExitForm } from './exit.tsx';
import { BuildingContext } from './fields.tsx';
import { focusOn } from './layout.tsx';
import { RoomForm } from './room.tsx';
import { RuleForm } from './rule.tsx';
import { ThingForm } from './thing.tsx';
import { WorldForm } from './world.tsx';

export function PartForm({ bench, world }: { bench: Workbench; world: WorldDefinition }): JSX.Element {
  const { chosen, visit } = bench;
  const form = useRef<HTMLDivElement>(null);
  const facts = useMemo(() => factsIn(world), [visit]);
  useLayoutEffect(() => {
    const target = visit.focus === 'first-field' ? 'input, textarea, select' : 'h2';
    const element = form.current?.querySelector<HTMLElement>(target);
    if (element && visit.focus !== 'stays') focusOn(element);
  }, [visit]);

  const kind = chosen.length === 2 && (chosen[0] === 'rules' ? 'rule' : sortOf(world, chosen[1]));
  return (
    <BuildingContext.Provider value={{ bench, world }}>
      <div ref={form} key={visit.number} class="part-form">
        <h2 tabIndex={-1}>
          {kind && <small>{kind}</small>} {capitalise(nameOfPart(world, chosen).replace('the rule: ', ''))}
        </h2>
        {formFor(chosen)}
        <datalist id={KNOWN_FACTS}>
          {facts.map((fact) => (
            <option key={fact} value={fact} />
          ))}
        </datalist>
      </div>
    </BuildingContext.Provider>
  );
}

function formFor(part: Part): JSX.Element {
  if (part.length === 0) return <WorldForm />;
  if (part.length === 4) return <ExitForm room={part[1]} way={part[3]} />;
  if (part[0] === 'rules') return <RuleForm index={part[1]} />;
  return part[0] === 'rooms' ? <RoomForm id={part[1]} /> : <ThingForm id={part[1]} />;
}
