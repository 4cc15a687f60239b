import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { AwsClient } from 'aws4fetch';
import { freePorts } from './freePort.mjs';
import { fail } from './run.mjs';
import { scratchFolder, startService } from './service.mjs';

const KEYS = { accessKeyId: 'karigar', secretAccessKey: 'a-secret-for-tests' };
const PORTS = ['master', 'volume', 'filer', 's3'].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);

/**
 * Starts SeaweedFS (`weed`, from the PATH) on loopback, with two buckets: `pictures`, and `open`, which anyone may read.
 * Returns the settings for the first, and its stop.
 */
export async function startSeaweed() {
  const folder = scratchFolder();
  const ports = await freePorts(PORTS.length);
  const address = `http://127.0.0.1:${ports[PORTS.indexOf('s3.port')]}`;
  const credentials = [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }];
  const identities = [
    { name: 'karigar', credentials, actions: ['Admin', 'Read', 'Write', 'List'] },
    { name: 'anonymous', actions: ['Read:open'] },
  ];
  writeFileSync(path.join(folder, 's3.json'), JSON.stringify({ identities }));
  const options = {
    ...Object.fromEntries(PORTS.map((name, at) => [name, ports[at]])),
    dir: folder,
    ip: '127.0.0.1',
    'ip.bind': '127.0.0.1',
    'master.peers': 'none',
    'master.telemetry': false,
    'master.volumeSizeLimitMB': 64,
    'volume.max': 32,
    'filer.localSocket': path.join(folder, 'filer.sock'),
    s3: true,
    's3.config': 's3.json',
    's3.localSocket': path.join(folder, 's3.sock'),
    's3.port.iceberg': 0,
  };
  const stop = await startService('SeaweedFS', {
    program: 'weed',
    args: ['server', ...Object.entries(options).map(([name, value]) => `-${name}=${value}`)],
    folder,
    env: {},
    readyAt: `${address}/healthz`,
    quiet: true,
  });

  const client = new AwsClient({ ...KEYS, service: 's3', region: 'us-east-1' });
  for (const bucket of ['pictures', 'open']) {
    const answer = await client.fetch(`${address}/${bucket}`, { method: 'PUT' });
    if (!answer.ok) fail(`SeaweedFS made no bucket: ${await answer.text()}`);
  }
  return {
    settings: {
      S3_BUCKET_URL: `${address}/pictures`,
      S3_ACCESS_KEY_ID: KEYS.accessKeyId,
      S3_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
    },
    stop: () => stop('SIGKILL'),
  };
}
