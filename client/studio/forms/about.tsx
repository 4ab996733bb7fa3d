// The parts of the world's form that say who made it, how the lobby draws it, and how its words are spelt.

import type { JSX } from 'preact';
import { VERBS } from '../../../server/engine/verbs/index.ts';
import { definitionSchema } from '../../../server/world/definition.ts';
import { LineField, ListField, NumberField, TextField, useBuilding } from './fields.tsx';
import { Add, Group, More, Remove } from './layout.tsx';

export function About(): JSX.Element {
  const { bench, world, set } = useBuilding();

  /** A cover that the schema refuses would put the forms away, so it is never written. */
  function setCover(key: 'colour' | 'emblem', text: string, advice: string): void {
    if (definitionSchema.shape.cover.safeParse({ [key]: text || undefined }).success)
      set(['cover', key], text || undefined);
    else bench.tell(advice);
  }

  return (
    <More title="Author and cover" isUsed={world.author || world.cover}>
      <TextField label="Author" path={['author']} />
      <div class="pair">
        <TextField label="Version" path={['version']} />
        <TextField label="Licence" path={['licence']} />
      </div>
      <NumberField label="About how many minutes it takes" path={['minutes']} placeholder="a guess from its size" />
      <div class="pair">
        <LineField
          label="Cover colour"
          placeholder="#1f6f8b"
          value={world.cover?.colour ?? ''}
          commit={(text) => setCover('colour', text, 'Write a colour as # and six digits, such as #1f6f8b.')}
        />
        <LineField
          label="Cover emblem"
          placeholder="⚓"
          value={world.cover?.emblem ?? ''}
          commit={(text) => setCover('emblem', text, 'An emblem is one character.')}
        />
      </div>
    </More>
  );
}

export function Spellings(): JSX.Element {
  const { bench, world, set } = useBuilding();
  const words = Object.keys(world.words ?? {});
  const unused = ['get', ...VERBS.map(({ name }) => name)].find((word) => !words.includes(word)) ?? 'north';
  return (
    <Group title="More spellings">
      {words.map((word, index) => (
        <div key={index} class="clause">
          <LineField
            label="Verb or direction"
            value={word}
            commit={(key) => key && !words.includes(key) && bench.build({ changes: [{ path: ['words', word], key }] })}
          />
          <ListField label="Its other spellings, with commas between" path={['words', word]} isRequired />
          <Remove what={`the spellings of ${word}`} remove={() => set(['words', word], undefined)} />
        </div>
      ))}
      <Add add={() => set(['words', unused], [])}>Add spellings</Add>
      <NumberField label="How many letters of a word count" path={['wordLength']} placeholder="all" />
    </Group>
  );
}
