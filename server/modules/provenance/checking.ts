import { eq } from 'drizzle-orm';
import { inTransaction, type Context } from '../../context';
import { Refusal } from '../../refusals';
import { sendMail, type Letter } from '../mail/outbox';
import { because } from '../mail/phrases';
import { lockCredential } from './credentials';
import { credentials, type CredentialRow } from './tables';

interface Decision {
  status: 'checked' | 'rejected';
  version: number;
  reason?: string;
}

function letterOn({ kind, craft }: CredentialRow, { status, reason }: Decision): Letter {
  const it =
    kind === 'gi'
      ? { en: `GI tag for ${craft}`, hi: `${craft} के GI टैग` }
      : { en: `Pehchan card for ${craft}`, hi: `${craft} के पहचान कार्ड` };
  const button = {
    label: { en: 'See your certificates', hi: 'अपने प्रमाण देखें' },
    path: '/artisan/certificates',
  };
  return status === 'checked'
    ? {
        subject: { en: `We have checked your ${it.en}`, hi: `आपके ${it.hi} की जाँच हो गई है` },
        paragraphs: [
          {
            en: 'Shoppers now see it on your shop and your pieces. If you change it, we check it again.',
            hi: 'अब यह खरीदारों को आपकी दुकान और चीज़ों पर दिखता है। इसे बदलने पर हम दोबारा जाँच करेंगे।',
          },
        ],
        button,
      }
    : {
        subject: { en: `We could not confirm your ${it.en}`, hi: `हम आपके ${it.hi} की पुष्टि नहीं कर पाए` },
        paragraphs: [
          because(reason),
          {
            en: 'Shoppers do not see it. Correct it, and we will look again.',
            hi: 'यह खरीदारों को नहीं दिखता। इसे सुधारें, हम फिर से देखेंगे।',
          },
        ],
        button,
      };
}

/** An admin may also take back an earlier decision. */
export const decideCredential = (ctx: Context, id: string, decision: Decision): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const { status, version, reason = '' } = decision;
    const credential = await lockCredential(ctx, id);
    if (credential.version !== version) {
      throw new Refusal(409, 'bad_transition', {
        en: 'The artisan has changed this since you opened it. Please look at it again.',
        hi: 'आपके खोलने के बाद कारीगर ने इसे बदल दिया है। कृपया इसे दोबारा देखें।',
      });
    }
    if (credential.status === status) return;
    await ctx.db
      .update(credentials)
      .set({ status, reason, decidedAt: ctx.clock.now() })
      .where(eq(credentials.id, id));
    await sendMail(ctx, credential.artisanId, letterOn(credential, decision));
  });
