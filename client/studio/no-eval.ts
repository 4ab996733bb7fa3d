// Zod tries `eval` as it builds a schema, and the Content-Security-Policy reports that. So this is imported first.
import { z } from 'zod';

z.config({ jitless: true });
