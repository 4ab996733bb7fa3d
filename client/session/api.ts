// The HTTP routes, for pages other than the game. These open no WebSocket, which would take over a game in another tab.
import { tokenOfPage } from './page-account.ts';

const FILE_NAME = /^.*filename\*=UTF-8''([^;]*)|^.*filename="([^"]*)"/i;

/** Fetches `api/PATH` as the page's account. With none, the visitor is sent to sign in, and then brought back. */
export async function api(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  const token = await tokenOfPage();
  if (typeof token === 'string') headers.set('Authorization', `Bearer ${token}`);
  const response = typeof token === 'string' ? await fetch(`api/${path}`, { ...init, headers }) : token;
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

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A plain link could not carry the token. Returns why not, if it fails. */
export async function download(path: string): Promise<string | undefined> {
  return saveResponse(await api(path).catch(() => undefined));
}

/** Saves a download under the name that the server gave it. Returns why not, if it fails. */
export async function saveResponse(response: Response | undefined): Promise<string | undefined> {
  const file = response?.ok ? await response.blob().catch(() => undefined) : undefined;
  if (!file) return 'That could not be fetched. Try again.';
  const [, encoded, plain = ''] = FILE_NAME.exec(response?.headers.get('Content-Disposition') ?? '') ?? [];
  saveFile(encoded ? decodeURIComponent(encoded) : plain, file);
  return undefined;
}
