import { DAY } from '../../contract/calendar';
import type { MovableClock } from '../adapters/clock';
import type { Context } from '../context';
import { recordPicture } from '../modules/images/images';
import { decideCredential } from '../modules/provenance/checking';
import { addCredential } from '../modules/provenance/credentials';
import { saveMaking } from '../modules/provenance/makings';
import { SIDE } from './art/photograph';
import { CREDENTIALS, MAKINGS } from './claimed';
import { makingFilesOf, scanOf } from './darkroom';
import type { Ware } from './trade';

const own = (ctx: Context, { maker }: Ware, file: string) =>
  recordPicture(ctx, maker.id, { file, width: SIDE, height: SIDE });

/** Before any trade, so that every piece that is sold inherits its listing's making-of. */
export async function showTheMaking(ctx: Context, wares: Ware[]): Promise<void> {
  for (const making of MAKINGS) {
    const ware = wares.find(({ card }) => card.title === making.title);
    if (!ware) throw new Error(`Nobody lists ${making.title}`);
    const photos = makingFilesOf(making);
    for (const file of photos) await own(ctx, ware, file);
    await saveMaking(ctx, ware.maker, ware.card.id, { story: making.story, photos });
  }
}

/** Most were checked some weeks ago. The rest wait for the admin. */
export async function claimCredentials(
  ctx: Context,
  clock: MovableClock,
  today: Date,
  wares: Ware[],
): Promise<void> {
  for (const [at, credential] of CREDENTIALS.entries()) {
    const { town, kind, craft, category = '', isChecked } = credential;
    const ware = wares.find(({ card }) => card.artisan.town === town);
    if (!ware) throw new Error(`No workshop is in ${town}`);
    clock.set(new Date(today.getTime() - (isChecked ? 60 - at : 1) * DAY));
    const scan = scanOf(credential);
    await own(ctx, ware, scan);
    const id = await addCredential(ctx, ware.maker.id, {
      ...{ kind, craft, category, scan, holder: ware.maker.name },
      ...{ number: `DEMO/${4101 + at}`, validUntil: '' },
    });
    if (isChecked) await decideCredential(ctx, id, { status: 'checked', version: 1 });
  }
}
