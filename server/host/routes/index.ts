// Every HTTP route that needs an account. Each of the admins' operations is one.
import { OPERATIONS } from '../operations/index.ts';
import { games } from './games.ts';
import { adminRoute } from './operating.ts';
import type { Route } from './route.ts';

export const ROUTES: readonly Route[] = [...OPERATIONS.filter(({ who }) => who === 'admin').map(adminRoute), games];
