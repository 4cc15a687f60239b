import { Button, Stack } from '@mui/material';
import { Link2, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import type { Product, Variant } from '../../../contract/wire/catalog';
import { t } from '../../lib/i18n/t';
import { queryString, useOrigin } from '../../lib/url';
import { useToast } from '../toast/useToast';

/** The link leads to the option that is chosen, and carries nothing else of the address that led here. */
export function ShareButtons({ product, variant }: { product: Product; variant: Variant }): ReactElement {
  const { show } = useToast();
  const option = product.variants.length > 1 ? `?${queryString({ variant: variant.id })}` : '';
  const link = `${useOrigin()}/product/${product.id}${option}`;
  const message = t.sharing.message(product.title, product.artisan.name, rupees(variant.price));

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      show(t.sharing.copied);
    } catch {
      show(t.sharing.notCopied, 'error');
    }
  }

  return (
    <Stack direction="row" spacing={1} sx={{ mt: 1.5, justifyContent: 'center', flexWrap: 'wrap' }}>
      <Button
        size="small"
        component="a"
        href={`https://wa.me/?text=${encodeURIComponent(`${message}\n${link}`)}`}
        target="_blank"
        rel="noreferrer"
        startIcon={<MessageCircle size={17} />}
      >
        {t.sharing.whatsApp}
      </Button>
      <Button size="small" startIcon={<Link2 size={17} />} onClick={() => void copy()}>
        {t.sharing.copy}
      </Button>
    </Stack>
  );
}
