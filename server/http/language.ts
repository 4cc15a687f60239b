import type { FastifyRequest } from 'fastify';
import Negotiator from 'negotiator';
import { LANGUAGE_COOKIE } from '../../contract/drawing';
import { LANGUAGES, type Language } from '../../contract/languages';

/** The one of ours that `Accept-Language` likes best. English where it names none of them. */
export const languageOf = ({ headers }: FastifyRequest): Language =>
  new Negotiator({ headers }).language(LANGUAGES) ?? 'en';

/** For a page: the one that the visitor chose, or else their browser's. */
export function pageLanguageOf(request: FastifyRequest): Language {
  const cookies = request.headers.cookie?.split(/;\s*/) ?? [];
  return (
    LANGUAGES.find((language) => cookies.includes(`${LANGUAGE_COOKIE}=${language}`)) ?? languageOf(request)
  );
}
