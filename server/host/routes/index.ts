// Every HTTP route that needs an account. Each of the admins' operations is one.
import { OPERATIONS } from '../operations/index.ts';
import { claim } from './claim.ts';
import { games, oneGame } from './games.ts';
import { adminRoute } from './operating.ts';
import { onePlayer, players } from './players.ts';
import { progress } from './progress.ts';
import { log, reports, restrictions, worlds } from './records.ts';
import type { Route } from './route.ts';

export const ROUTES: readonly Route[] = [
  ...OPERATIONS.filter(({ who }) => who === 'admin').map(adminRoute),
  claim,
  players,
  onePlayer,
  games,
  oneGame,
  reports,
  restrictions,
  worlds,
  log,
  progress,
];
