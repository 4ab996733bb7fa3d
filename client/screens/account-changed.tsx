// Takes the place of the studio or the admins' page, once the browser is no longer signed in as whoever opened it.

import type { JSX } from 'preact';
import flame from '../flame.svg';

export function AccountChanged({ name }: { name: string }): JSX.Element {
  return (
    <main class="sign-in">
      <img src={flame} alt="" width="56" height="56" />
      <h1>This page has stopped</h1>
      <p role="alert" class="parting">
        It was opened by {name}, and this browser has since signed out or changed its account. Edits that were not saved
        wait here until {name} signs in again.
      </p>
      <a class="button" href="./">
        Go on
      </a>
    </main>
  );
}
