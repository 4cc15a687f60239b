declare module 'negotiator' {
  export default class Negotiator {
    constructor(request: { headers: { 'accept-language'?: string; 'accept-encoding'?: string | string[] } });
    encoding<Offered extends string>(offered: readonly Offered[]): Offered | undefined;
    language<Offered extends string>(offered: readonly Offered[]): Offered | undefined;
  }
}
