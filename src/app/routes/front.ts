import type { RouteObject } from 'react-router-dom';
import { frontPage } from './page';

/** The pages that arrive drawn. Their chunks have the names that `FRONT_PAGES` gives them. */
export const front: RouteObject[] = [
  { path: '/', element: frontPage(() => import(/* webpackChunkName: "home" */ '../../pages/HomePage')) },
  { path: '/shop', element: frontPage(() => import(/* webpackChunkName: "shop" */ '../../pages/ShopPage')) },
  {
    path: '/product/:id',
    element: frontPage(() => import(/* webpackChunkName: "product" */ '../../pages/ProductPage')),
  },
  {
    path: '/artisan/:id',
    element: frontPage(() => import(/* webpackChunkName: "artisan" */ '../../pages/ArtisanPage')),
  },
];
