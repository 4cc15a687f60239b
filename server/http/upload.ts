import type { FastifyRequest } from 'fastify';
import { invalid, Refusal } from '../refusals';

export interface Expected {
  field: string;
  /** What messages call it. */
  noun: 'picture' | 'file';
  mostBytes: number;
}

const NOUNS = { picture: 'फ़ोटो', file: 'फ़ाइल' };

/** The one file of a multipart form. */
export async function uploaded(
  request: FastifyRequest,
  { field, noun, mostBytes }: Expected,
): Promise<Buffer> {
  try {
    const part = await request.file({ limits: { fileSize: mostBytes } });
    if (part?.fieldname === field) return await part.toBuffer();
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) {
      throw new Refusal(413, 'too_large', {
        en: `A ${noun} can be at most ${mostBytes / 1024 ** 2} MB`,
        hi: `${NOUNS[noun]} ज़्यादा से ज़्यादा ${mostBytes / 1024 ** 2} MB की हो सकती है`,
      });
    }
    // The form parser's own complaints, such as a missing boundary, carry no status.
    if (error instanceof Error && 'statusCode' in error) throw error;
  }
  throw invalid(field, {
    en: `Send one ${noun} in the form field "${field}"`,
    hi: `फ़ॉर्म के "${field}" खाने में एक ${NOUNS[noun]} भेजें`,
  });
}
