import { openVendure, vendure } from './open.mjs';

const app = await openVendure();
await app.get(vendure.JobQueueService).start();
