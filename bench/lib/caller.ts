import { Agent, request, type IncomingHttpHeaders, type OutgoingHttpHeaders } from 'node:http';

export interface Answer<Body> {
  body: Body;
  headers: IncomingHttpHeaders;
}

/** A GET or, with a body, a POST. Any answer but a success in JSON is an error. */
export type Call = <Body>(
  path: string,
  sent?: { token?: string; body?: object; headers?: OutgoingHttpHeaders },
) => Promise<Answer<Body>>;

/** On `node:http`, because `fetch` would take a good part of the processor from the server that is measured. */
export function caller(port: number): Call {
  // The timeout lets it drop an idle connection before the server does.
  const agent = new Agent({ keepAlive: true, timeout: 4000 });
  return (path, { token, body, headers } = {}) =>
    new Promise((resolve, reject) => {
      const options = {
        ...{ agent, host: '127.0.0.1', port, path, method: body ? 'POST' : 'GET' },
        headers: {
          ...headers,
          ...(token && { authorization: `Bearer ${token}` }),
          ...(body && { 'content-type': 'application/json' }),
        },
      };
      request(options, (response) => {
        const chunks: Buffer[] = [];
        response.on('error', reject);
        response.on('data', (chunk: Buffer) => chunks.push(chunk));
        response.on('end', () => {
          const { statusCode = 0, headers } = response;
          const text = Buffer.concat(chunks).toString();
          if (statusCode < 300) resolve({ body: JSON.parse(text), headers });
          else reject(new Error(`${path} answered ${statusCode}: ${text.slice(0, 300)}`));
        });
      })
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
}

export function check(isRight: unknown, what: string, answer: unknown): asserts isRight {
  if (!isRight) throw new Error(`Expected ${what}, and got ${JSON.stringify(answer).slice(0, 600)}`);
}
