// The live map: a picture to touch, and the same in words for a keyboard or a screen reader.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { roomSentences, roomsById } from '../../server/protocol/map-text.ts';
import type { MapProps } from './map-picture.tsx';
import { MapPicture } from './map-picture.tsx';

export function MapPanel(props: MapProps): JSX.Element {
  const [isInWords, setInWords] = useState(false);
  return (
    <section class="map" aria-label="Map">
      <MapPicture {...props} />
      <details onToggle={(event) => setInWords(event.currentTarget.open)}>
        <summary>The map in words</summary>
        {isInWords && <Words {...props} />}
      </details>
    </section>
  );
}

function Words({ walkTo, chart, here, lying = {} }: MapProps): JSX.Element {
  const rooms = roomsById(chart);
  return (
    <ul>
      {chart.rooms.map((room) => (
        <li key={room.id}>
          {walkTo ? (
            <button type="button" class="thing" onClick={() => walkTo(room.id)}>
              <span class="visually-hidden">Walk to </span>
              {room.name}
            </button>
          ) : (
            `${room.name}.`
          )}{' '}
          {roomSentences(room, rooms, walkTo !== undefined && room.id === here)}
          {Boolean(lying[room.id]?.length) && ` Last seen here: ${lying[room.id]?.join(', ')}.`}
        </li>
      ))}
    </ul>
  );
}
