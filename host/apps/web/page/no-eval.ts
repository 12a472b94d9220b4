// Imported first: zod would otherwise try `eval`, which the page's security policy forbids.
import { config } from 'zod';

config({ jitless: true });
