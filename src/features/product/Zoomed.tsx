import { useTheme } from '@mui/material';
import { ChevronLeft, ChevronRight, X, ZoomIn, ZoomOut } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import Lightbox from 'yet-another-react-lightbox';
import Zoom from 'yet-another-react-lightbox/plugins/zoom';
import 'yet-another-react-lightbox/styles.css';
import type { Product } from '../../../contract/wire/catalog';
import { pictureUrl } from '../../lib/format';
import { t } from '../../lib/i18n/t';

interface ZoomedProps {
  product: Pick<Product, 'title' | 'images' | 'imageAlts'>;
  /** The picture that it opens on. */
  from: string;
  onShow(file: string): void;
  onClose(): void;
}

const PLUGINS = [Zoom];

/** The pictures over the whole screen, with zoom by wheel, double click, pinch and keys. */
export default function Zoomed({ product, from, onShow, onClose }: ZoomedProps): ReactElement {
  const { title, images, imageAlts } = product;
  const { palette, zIndex } = useTheme();
  const [first] = useState(Math.max(0, images.indexOf(from)));
  const slides = useMemo(
    () => images.map((file, at) => ({ src: pictureUrl(file, 1600), alt: imageAlts[at] || title })),
    [images, imageAlts, title],
  );
  const alone = images.length === 1 ? { buttonPrev: () => null, buttonNext: () => null } : {};
  return (
    <Lightbox
      open
      close={onClose}
      index={first}
      slides={slides}
      plugins={PLUGINS}
      carousel={{ finite: images.length === 1 }}
      controller={{ closeOnPullDown: true, closeOnBackdropClick: true }}
      zoom={{ scrollToZoom: true, maxZoomPixelRatio: 2 }}
      on={{ view: ({ index }) => onShow(images[index] ?? from) }}
      render={{
        iconPrev: () => <ChevronLeft />,
        iconNext: () => <ChevronRight />,
        iconClose: () => <X />,
        iconZoomIn: () => <ZoomIn />,
        iconZoomOut: () => <ZoomOut />,
        ...alone,
      }}
      labels={{
        Lightbox: title,
        'Photo gallery': t.product.pictures,
        Carousel: t.zoom.carousel,
        Slide: t.zoom.slide,
        '{index} of {total}': t.zoom.place,
        Previous: t.zoom.previous,
        Next: t.zoom.next,
        Close: t.actions.close,
        'Zoom in': t.zoom.closer,
        'Zoom out': t.zoom.further,
      }}
      styles={{
        root: {
          zIndex: zIndex.modal,
          '--yarl__color_backdrop': palette.background.default,
          '--yarl__color_button': palette.text.primary,
          '--yarl__color_button_active': palette.primary.main,
          '--yarl__color_button_disabled': palette.action.disabled,
        },
        toolbar: { gap: 8 },
        button: {
          padding: 10,
          borderRadius: '50%',
          border: `1px solid ${palette.divider}`,
          backgroundColor: palette.background.paper,
          filter: 'none',
        },
        navigationPrev: { left: 8 },
        navigationNext: { right: 8 },
      }}
    />
  );
}
