export interface Reply<Body> {
  status: number;
  type: string;
  body: Body & { code?: string };
}

export interface Sent {
  /** Which of several servers. Left out, nginx chooses. */
  through?: number;
  method?: string;
  body?: object | string;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export function ok<Body>({ status, body }: Reply<Body>): Body {
  if (status >= 300) throw new Error(`Expected success, and got ${status}: ${JSON.stringify(body)}`);
  return body;
}

let visitors = 0;

/** Someone at an address of their own. Without a token, a guest. */
export function visitor({ address }: { address: string }, token?: string) {
  const from = `2001:db8:${(++visitors).toString(16)}::1`;
  return async <Body = object>(path: string, sent: Sent = {}): Promise<Reply<Body>> => {
    const { through, body, method = body ? 'POST' : 'GET', headers, signal } = sent;
    const isRaw = typeof body === 'string' || body instanceof FormData;
    const response = await fetch(address + (path.startsWith('/api/') ? path : `/api${path}`), {
      method,
      signal,
      body: isRaw ? body : body && JSON.stringify(body),
      headers: {
        'x-forwarded-for': from,
        ...(through !== undefined && { 'x-through': String(through) }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && !(body instanceof FormData) && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const [type, text] = [response.headers.get('content-type') ?? '', await response.text()];
    return { status: response.status, type, body: type.includes('json') ? JSON.parse(text) : {} };
  };
}
