/** A page as the server sends it, before any script has run. */
export const htmlOf = (url: string, headers = {}) =>
  cy
    .request<string>({ url, headers })
    .then(({ body }) => new DOMParser().parseFromString(body, 'text/html').documentElement);
