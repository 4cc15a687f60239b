// A process of its own, so that the job which the import queued for every variant is gone, and one job does it all.
import { setTimeout as sleep } from 'node:timers/promises';
import { openVendure, vendure } from './open.mjs';

const app = await openVendure();
await app.get(vendure.JobQueueService).start();
const asAdmin = await app.get(vendure.RequestContextService).create({ apiType: 'admin' });
const { id } = await app.get(vendure.SearchService).reindex(asAdmin);
const { jobQueueStrategy: jobs } = app.get(vendure.ConfigService).jobQueueOptions;
while (!(await jobs.findOne(id)).isSettled) await sleep(500);
const { state, error } = await jobs.findOne(id);
if (state !== 'COMPLETED') throw new Error(`Indexing failed: ${error}`);
process.exit(0);
