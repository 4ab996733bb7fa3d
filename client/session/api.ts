// The HTTP routes, for pages other than the game. These open no WebSocket, which would take over a game in another tab.
import { storedToken } from './storage.ts';

/** Fetches `api/PATH` as the signed-in account. With none, the visitor is sent to sign in, and then brought back. */
export async function api(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  const token = storedToken.read();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const response = await fetch(`api/${path}`, { ...init, headers });
  if (response.status === 401) {
    const page = `${location.pathname.split('/').at(-1)}${location.search}${location.hash}`;
    location.replace(`./?${new URLSearchParams({ next: page })}`);
  }
  return response;
}

/** The page that sent the visitor to sign in, or ''. */
export const nextPage = (): string => new URLSearchParams(location.search).get('next') ?? '';

/** Goes back to the page that sent the visitor to sign in, and says whether there was one. */
export function returnToPage(): boolean {
  const page = nextPage();
  // Anyone can write a link, so it must not be able to lead off this server.
  const isOurs = /^[a-z]+(?:[?#]|$)/.test(page);
  if (isOurs) location.replace(`./${page}`);
  return isOurs;
}
