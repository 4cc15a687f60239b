import { ok } from './person';

export const piecesOf = async (who, { id }, query = '') => ok(await who.get(`/orders/${id}/pieces${query}`));

export const giTag = async (artisan, more = {}) => ({
  ...{ kind: 'gi', craft: 'Blue Pottery of Jaipur', holder: 'Meera Kumhar', number: 'AU/4471/GI/66' },
  scan: ok(await artisan.upload(await artisan.dot(), 'image', '?private=true')).file,
  ...more,
});

export const claimGiTag = async (artisan, more = {}) =>
  ok(await artisan.post('/seller/credentials', await giTag(artisan, more))).credential;
