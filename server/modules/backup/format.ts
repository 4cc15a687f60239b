import * as yup from 'yup';

/**
 * A backup is a .tar.gz of these, in this order:
 *
 *   karigar.json           the manifest
 *   tables/NAME/N.json     a list of rows, each a list of texts in the order of the manifest's columns
 *   jobs/N.json            a list of the jobs that were not done
 *   pictures/KEY           one width of one picture
 *   summary.json           what came before, counted
 *
 * Raise the format only if an older reader would misread it. Every earlier one must stay readable.
 */
export const FORMAT = 1;
export const MANIFEST = 'karigar.json';
export const SUMMARY = 'summary.json';

const count = yup.number().integer().min(0).required();

export const manifestShape = yup.object({
  format: count,
  version: yup.string().required(),
  madeAt: yup.date().required(),
  isDemo: yup.boolean().required(),
  /** The last migration that the database had. */
  level: count,
  tables: yup
    .array(
      yup.object({ name: yup.string().required(), columns: yup.array(yup.string().required()).required() }),
    )
    .required(),
  sequences: yup.mixed<Record<string, string>>().required(),
});
export type Manifest = yup.InferType<typeof manifestShape>;

export const summaryShape = yup.object({
  /** Between the manifest and the summary. */
  entries: count,
  rows: count,
  jobs: count,
  pictures: count,
  /** On record, with no file in the store. */
  missingPictures: count,
});
export type Summary = yup.InferType<typeof summaryShape>;

export interface Contents {
  manifest: Manifest;
  summary: Summary;
}

const counted = (count: number, thing: string): string =>
  `${count.toLocaleString('en-IN')} ${thing}${count === 1 ? '' : 's'}`;

export function describeContents({ manifest, summary }: Contents): string {
  const { rows, jobs, pictures, missingPictures } = summary;
  const holds = `${counted(rows, 'row')}, ${counted(pictures, 'picture')} and ${counted(jobs, 'waiting job')}`;
  const lacks = `\nIt lacks ${counted(missingPictures, 'picture')} that the database names and the store did not have.`;
  const kind = manifest.isDemo ? 'the demo shop' : 'the market';
  return `${kind} as of ${manifest.madeAt.toISOString()}: ${holds}.${missingPictures > 0 ? lacks : ''}`;
}
