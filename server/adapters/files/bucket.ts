import { randomUUID } from 'node:crypto';
import { AwsClient } from 'aws4fetch';
import type { Logger } from 'pino';
import { CannotStart } from '../../cannotStart';
import type { BucketSettings } from '../../settings';
import type { Files } from './files';

const PATIENCE = 20_000;

interface Answer {
  status: number;
  headers: Headers;
  bytes: Buffer;
}

function requestsTo({ url, ...keys }: BucketSettings) {
  const client = new AwsClient({ ...keys, service: 's3', retries: 2 });
  return async (method: string, key: string, body?: Buffer): Promise<Answer> => {
    const response = await client.fetch(`${url}/${encodeURIComponent(key)}`, {
      method,
      body: body && new Uint8Array(body),
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { ok, status, headers } = response;
    const bytes = Buffer.from(await response.arrayBuffer());
    const [, code = ''] = (!ok && /<Code>(\w+)</.exec(bytes.toString())) || [];
    // A bucket that is missing is a 404 too, and must not pass for a picture that is erased.
    if (ok || (code === 'NoSuchKey' && method !== 'PUT')) return { status, headers, bytes };
    throw new Error(`The store answered a ${method} with ${status} ${code}`.trim());
  };
}

const reasonOf = ({ message, cause }: Error): string => (cause instanceof Error && cause.message) || message;

/** Pictures in an S3-compatible store. It writes, reads and removes a file first, so that a wrong setting stops the start. */
export async function filesInBucket(settings: BucketSettings, log: Logger): Promise<Files> {
  const send = requestsTo(settings);
  const files: Files = {
    async put(key, bytes) {
      await send('PUT', key, bytes);
    },
    async get(key) {
      const { status, bytes } = await send('GET', key);
      return status === 404 ? null : bytes;
    },
    async remove(key) {
      await send('DELETE', key);
    },
  };

  async function tryOut(key: string): Promise<void> {
    const { headers } = await send('PUT', key, Buffer.from(key));
    if ((headers.get('x-amz-version-id') ?? 'null') !== 'null')
      log.warn('the bucket keeps versions, so an erased picture stays until a lifecycle rule removes it');
    try {
      if ((await files.get(key))?.toString() !== key)
        throw new Error('It did not give back what it was given');
      const unsigned = await fetch(`${settings.url}/${key}`, {
        redirect: 'manual',
        signal: AbortSignal.timeout(PATIENCE),
      });
      if ((await unsigned.text()) === key)
        throw new Error('Anyone can read it, and it would hold private pictures. Turn its public access off');
    } finally {
      await files.remove(key);
    }
    // Amazon answers 403 for a missing file, unless the key may also list the bucket.
    await files.get(key).catch((error: Error) => {
      throw new Error(`${error.message}, for a file that is not there. Let the key list the bucket`);
    });
  }

  await tryOut(`check-${randomUUID()}`).catch((error: Error) => {
    throw new CannotStart(`Cannot use the bucket in S3_BUCKET_URL. ${reasonOf(error)}.`);
  });
  return files;
}
