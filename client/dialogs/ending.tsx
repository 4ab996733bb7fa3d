// How the story ended, and who did what. Every member sees it, wherever they were.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Dialog } from '../controls/dialog.tsx';
import flame from '../flame.svg';
import { Blocks } from '../screens/blocks.tsx';
import { MapPicture } from '../screens/map-picture.tsx';
import type { DialogProps } from '../session/props.ts';
import { lasting } from '../text/dates.ts';
import { Onward } from './onward.tsx';

export function EndingDialog(props: DialogProps): JSX.Element | null {
  const { state, account, lobby } = props.view;
  useEffect(() => void props.session.commands.ask('/games'), []);
  if (!state?.ending) return null;
  const { by, text, route, credits, title, others = 0 } = state.ending;
  const game = lobby?.games.find(({ code, won }) => won && code === state.game);
  return (
    <Dialog title={state.title} close={props.close}>
      <div class="ending">
        {by !== account?.name && <p class="facts">As {by} saw it:</p>}
        <Blocks words={{ text }} />
        <h3>
          <img src={flame} alt="" width="32" height="32" />
          {title ?? 'The End'}
        </h3>
        {others > 0 && (
          <p class="facts others">
            {others === 1 ? 'There is one other ending.' : `There are ${others} other endings.`}
          </p>
        )}
      </div>
      {game && (
        <dl class="tally">
          {Object.entries({
            Time: lasting(game.playedMs / 60_000),
            Hints: game.hints || 'None',
            Rooms: `${game.roomsSeen} of ${game.rooms}`,
            ...(state.scored && { Score: state.score }),
          }).map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure}</dd>
            </div>
          ))}
        </dl>
      )}
      {state.map && (
        <div class="map">
          <MapPicture chart={state.map} here={route.at(-1) ?? state.room.id} route={route} />
        </div>
      )}
      <ul class="credits" aria-label="Who did what">
        {credits.map(({ name, deeds }) => (
          <li key={name}>
            <b>{name}</b>
            <ul>
              {deeds.map((deed) => (
                <li key={deed}>{deed}</li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
      <Onward {...props} />
    </Dialog>
  );
}
