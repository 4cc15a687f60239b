import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { dayInIndia } from '../../../contract/calendar';
import { inBatches } from '../../adapters/database/batches';
import type { Context } from '../../context';
import { suppliesOf } from '../catalog/cards';
import type { Ask } from '../search/readings';
import type { News } from './changes';
import { kindOf, type Kind } from './kinds';
import { placeOf, type Ordering } from './orderings';
import { pieceOf, readPieces, type Piece, type PieceRow } from './pieces';
import { readShops, type Shop } from './shops';
import type { ChangeKind } from './tables';
import { someAnswer, WordIndex } from './wordIndex';

/** In pieces that the remembered lists may hold between them. Any other answer counts as a short list. */
const MOST_REMEMBERED = 3_000_000;
const SHORT_LIST = 600;
/** For more changes than this, sorting afresh is quicker than moving each. */
const MOST_RESORTED = 1000;

/** The published catalogue, in memory. Only `current.ts` changes it, and one change at a time. */
export class Mirror {
  readonly words = new WordIndex();
  readonly pieces = new Map<string, Piece>();
  /** A slot is empty once its piece has changed or gone. */
  readonly bySlot: (Piece | undefined)[] = [];
  /** How often a piece has sold out or come back. It belongs in the key of an answer that depends on that. */
  stockTurns = 0;
  private readonly shops = new Map<string, Shop>();
  private readonly sorted = new Map<Ordering, Piece[]>();
  private readonly kinds = new Map<string, Kind>();
  private readonly answers = new LRUCache<string, object>({
    maxSize: MOST_REMEMBERED,
    sizeCalculation: (answer) => SHORT_LIST + (Array.isArray(answer) ? answer.length : 0),
  });
  private today = '';

  /** Whether it is mostly the remains of changed pieces. */
  get isWorn(): boolean {
    return this.words.size > 2 * this.pieces.size + 5000;
  }

  /** Keeps an answer until a piece, a shop or a rule changes. An order alone changes none. */
  remember<Answer extends object>(key: string, work: () => Answer): Answer {
    const known = this.answers.get(key);
    if (known) return known as Answer;
    const answer = work();
    this.answers.set(key, answer);
    if (answer instanceof Promise) answer.catch(() => this.answers.delete(key));
    return answer;
  }

  /** Every piece, those of closed shops too. It is sorted once, and then kept so. */
  inOrder(ordering: Ordering): readonly Piece[] {
    const sorted = this.sorted.get(ordering) ?? [...this.pieces.values()].sort(ordering);
    this.sorted.set(ordering, sorted);
    return sorted;
  }

  finds(ask: Ask): boolean {
    const trials = ask.map((readings) => this.words.trialOf(readings));
    return someAnswer(trials, (slot) => this.bySlot[slot]?.shop.isOpen ?? false);
  }

  async fill(ctx: Context): Promise<void> {
    await this.apply(ctx, []);
    for await (const rows of readPieces(ctx)) for (const row of rows) this.put(row);
  }

  /** Reads all that has changed before it writes any, so that no request sees half of it. */
  async apply(ctx: Context, changes: NonNullable<News['changes']>): Promise<void> {
    const today = dayInIndia(ctx.clock.now());
    const isNewDay = today !== this.today;
    if (changes.length === 0 && !isNewDay) return;
    const idsOf = (wanted: ChangeKind) => changes.filter(({ kind }) => kind === wanted).map(({ id }) => id);
    const edited = idsOf('piece');

    const shops = await readShops(ctx, isNewDay ? undefined : idsOf('shop'));
    const rows: PieceRow[] = [];
    for await (const batch of readPieces(ctx, edited)) rows.push(...batch);
    const supplies = [];
    for (const ids of inBatches(idsOf('stock'), 2000))
      supplies.push({ ids, supplyOf: await suppliesOf(ctx, ids) });

    if (isNewDay || edited.length > 0 || idsOf('rules').length > 0) this.answers.clear();
    if (edited.length > MOST_RESORTED) this.sorted.clear();
    this.today = today;
    for (const shop of shops) this.putShop(shop);
    for (const id of edited) this.drop(id);
    for (const row of rows) this.put(row);
    for (const { ids, supplyOf } of supplies) {
      for (const piece of ids.flatMap((id) => this.pieces.get(id) ?? [])) {
        const supply = supplyOf(piece.id);
        if (supply.stock > 0 !== piece.stock > 0) this.stockTurns += 1;
        Object.assign(piece, supply);
      }
    }
  }

  private putShop(shop: Shop): void {
    const was = this.shops.get(shop.row.id);
    if (!isDeepStrictEqual(was?.row, shop.row)) this.answers.clear();
    this.shops.set(shop.row.id, was ? Object.assign(was, shop) : shop);
  }

  private drop(id: string): void {
    const piece = this.pieces.get(id);
    if (!piece) return;
    for (const [ordering, sorted] of this.sorted) sorted.splice(placeOf(piece, sorted, ordering), 1);
    this.bySlot[piece.slot] = undefined;
    this.pieces.delete(id);
  }

  private put(row: PieceRow): void {
    const shop = this.shops.get(row.artisanId);
    // Its shop was opened while the mirror was being filled. Both are in the next news.
    if (!shop) return;
    const piece = pieceOf(row, shop, kindOf(row, this.kinds), this.words.add(row.search));
    for (const [ordering, sorted] of this.sorted) sorted.splice(placeOf(piece, sorted, ordering), 0, piece);
    this.bySlot[piece.slot] = piece;
    this.pieces.set(piece.id, piece);
  }
}
