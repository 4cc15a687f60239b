import type { OwnProductQuery } from '../../../contract/requests/catalog';
import { newId } from '../../adapters/database/columns';
import type { Context } from '../../context';
import { ownMatching, ownOrder } from '../catalog/ownProducts';
import { usualOf } from '../catalog/prices';
import { readPieces, type Piece } from '../catalog/shelf';
import { OPTIONS, OWN_COLUMNS, PICTURES, type Field } from './columns';
import { joinList, toCsv, type Value } from './csv';
import { exportHandle } from './planning/matching';

export type Line = Partial<Record<Field, Value>>;

export const linesToCsv = (fields: Field[], lines: Line[]): string =>
  toCsv([
    fields.map((field) => OWN_COLUMNS.get(field)),
    ...lines.map((line) => fields.map((field) => line[field])),
  ]);

/** A row for each variant. The first also has all that belongs to the piece as a whole. */
function linesOf({ product, variants }: Piece, mark: string, site: string): Line[] {
  const { title, description, category, status, size, care, origin, personalisation, leadDays, hsn } =
    product;
  const linkTo = (file?: string | null) => file && `${site}/api/images/${file}`;
  const whole: Line = {
    ...{ title, description, category, status, size, care, origin, personalisation, leadDays, hsn },
    batchSize: product.batchSize,
    sharedStock: product.sharedStock ? 'yes' : 'no',
    materials: joinList(product.materials),
    tags: joinList(product.tags),
    gstRate: product.gstRate && product.gstRate / 100,
    shippingFee: product.shippingFee && product.shippingFee / 100,
  };
  for (const n of OPTIONS) whole[`optionName${n}`] = product.options[n - 1];
  for (const n of PICTURES) {
    whole[`picture${n}`] = linkTo(product.images[n - 1]);
    whole[`alt${n}`] = product.imageAlts[n - 1];
  }

  return variants.map((variant, at) => {
    const { options, available, image } = variant;
    const stock = at > 0 && product.sharedStock ? null : available;
    const line: Line = {
      ...(at === 0 && whole),
      ...{ handle: exportHandle(product.id), mark, stock, stockWas: stock },
      price: usualOf(variant) / 100,
      variantPicture: linkTo(image),
    };
    for (const n of OPTIONS) line[`optionValue${n}`] = options[n - 1];
    return line;
  });
}

export async function exportProducts(
  ctx: Context,
  artisanId: string,
  query: OwnProductQuery,
): Promise<string> {
  const pieces = await readPieces(ctx, ownMatching(artisanId, query), ownOrder(query));
  const mark = `export-${newId().slice(0, 8)}`;
  return linesToCsv(
    [...OWN_COLUMNS.keys()].filter((field) => field !== 'currency'),
    pieces.flatMap((piece) => linesOf(piece, mark, ctx.settings.publicUrl)),
  );
}
