// The form for the world as a whole: its title, its goals and its endings.

import type { JSX } from 'preact';
import type { RuleDefinition } from '../../../server/world/definition.ts';
import { signatureOf } from '../../../server/world/language/signatures.ts';
import { contains } from '../../../server/world/language/syntax.ts';
import { addRule } from '../document/building.ts';
import { actionsIn } from '../document/clauses.ts';
import { titleOf } from '../document/occasions.ts';
import { idsOf } from '../document/parts.ts';
import { clausesIn } from '../document/rule-text.ts';
import { About, Spellings } from './about.tsx';
import { Clauses } from './clauses.tsx';
import { Flag, NumberField, PartLink, PickField, TextField, useBuilding } from './fields.tsx';
import { OtherProperties } from './identity.tsx';
import { Add, Group, More, Remove } from './layout.tsx';
import { NamedEndings, Roles } from './party.tsx';

export function WorldForm(): JSX.Element {
  const { world, hasKey } = useBuilding();
  return (
    <>
      <TextField label="Title" path={['title']} />
      <TextField label="A sentence or two for the lobby" path={['blurb']} />
      <PickField label="Players begin in" sort="room" path={['start']} />
      <Endings />
      {hasKey('file', 'goals') && <Goals />}
      {hasKey('file', 'roles') && (
        <>
          <More title="Roles and named endings" isUsed={world.roles || world.endings}>
            <Roles />
            <NamedEndings />
            <Flag label="The party has one score" path={['sharedScore']} />
          </More>
          <About />
        </>
      )}
      <More title="More about this world" isUsed={world.pace || world.players}>
        {hasKey('file', 'pace') && (
          <>
            <NumberField label="The fewest players who can win it" path={['players']} placeholder="1" />
            <NumberField label="Seconds after which a turn passes by itself" path={['pace']} placeholder="never" />
          </>
        )}
        <OtherProperties title="Properties that each player starts with" path={['player']} />
        {hasKey('file', 'words') && <Spellings />}
      </More>
    </>
  );
}

function Endings(): JSX.Element {
  const { bench, world } = useBuilding();
  const { rules = [] } = world;
  const ends = (effect: RuleDefinition['do'] = ''): boolean => {
    const nodes = [effect].flat().flatMap((entry) => clausesIn(world, 'effect', actionsIn(entry)) ?? []);
    return contains(nodes, (node) => signatureOf(node).changes === 'ending');
  };
  const ending = {
    on: 'enter',
    at: idsOf(world, 'room').at(-1),
    do: "END('won', 'And that is the end of the story.')",
  };
  return (
    <Group title="Endings">
      <div class="pills">
        {rules.map(
          (rule, index) =>
            ends(rule.do) && (
              <PartLink key={index} part={['rules', index]}>
                {titleOf(world, rule)}
              </PartLink>
            ),
        )}
        <Add add={() => bench.build(addRule(world, ending))}>Add an ending</Add>
      </div>
    </Group>
  );
}

function Goals(): JSX.Element {
  const { world, set, hasKey } = useBuilding();
  const { goals = [] } = world;
  return (
    <Group title="Goals, which players can see">
      {goals.map((goal, index) => (
        <div key={index} class="entry">
          <Remove what="this goal" remove={() => set(['goals', index], undefined)} />
          <TextField label="Goal" path={['goals', index, 'text']} isRequired />
          <Clauses title="It is met when" language="condition" path={['goals', index, 'done']} whenEmpty="FALSE" />
          <More title="When it is listed" isUsed={goal.if}>
            <Clauses title="Listed only while" language="condition" path={['goals', index, 'if']} />
          </More>
          {hasKey('goal', 'hints') && (
            <More title="Nudges, from the gentlest up" isUsed={goal.hints}>
              {goal.hints?.map((_, rung) => (
                <div key={rung} class="clause">
                  <TextField label={`Nudge ${rung + 1}`} isBare path={['goals', index, 'hints', rung]} isRequired />
                  <Remove what={`nudge ${rung + 1}`} remove={() => set(['goals', index, 'hints', rung], undefined)} />
                </div>
              ))}
              <Add add={() => set(['goals', index, 'hints', goal.hints?.length ?? 0], 'Look around.')}>Add a nudge</Add>
            </More>
          )}
        </div>
      ))}
      <Add add={() => set(['goals', goals.length], { text: 'Find a way in', done: 'FALSE' })}>Add a goal</Add>
    </Group>
  );
}
