/** A `fetch` that tells how much of its body has gone, from 0 to 1. Only XMLHttpRequest can know that. */
export const withProgress =
  (onProgress: (sent: number) => void) =>
  async (input: RequestInfo): Promise<Response> => {
    const request = input as Request;
    const body = await request.arrayBuffer();
    return new Promise((resolve, reject) => {
      const xhr = new XMLHttpRequest();
      xhr.open(request.method, request.url);
      request.headers.forEach((value, name) => xhr.setRequestHeader(name, value));
      request.signal.addEventListener('abort', () => xhr.abort());
      xhr.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
      xhr.onload = () => {
        const headers = { 'x-request-id': xhr.getResponseHeader('x-request-id') ?? '' };
        resolve(new Response(xhr.responseText, { status: xhr.status, headers }));
      };
      xhr.onerror = xhr.onabort = () => reject(new TypeError('The upload was cut off'));
      xhr.send(body);
    });
  };
