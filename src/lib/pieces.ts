import { sumOf } from '../../contract/money';
import type { Line } from '../../contract/wire/orders';
import { t } from './i18n/inner';

/** The lines as the pieces that they are: a commission's two stages are one piece. */
export function piecesOf(lines: Line[]): Line[] {
  const staged = lines.find(({ stage }) => stage === 'balance');
  if (!staged) return lines;
  return [{ ...staged, variant: t.stages.piece, price: sumOf(lines, ({ price }) => price) }];
}

export const lineName = ({ title, variant, stage }: Line): string =>
  [title, stage ? t.stages.names[stage] : variant].filter(Boolean).join(', ');
