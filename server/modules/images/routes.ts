import { Type } from '@sinclair/typebox';
import { MAX_PICTURE_BYTES } from '../../../contract/pictures';
import { pictureParams, pictureQuery, uploadQuery } from '../../../contract/requests/catalog';
import { Picture } from '../../../contract/wire/catalog';
import type { Routes } from '../../http/api';
import { RATES } from '../../http/protection';
import { uploaded } from '../../http/upload';
import { isPrivate, newPrivateFile, readPicture, readPreview, recordPicture, storePicture } from './images';
import { isSigned, privateLinks } from './privateLinks';

const Bytes = Type.Unsafe<Buffer | string>({ type: 'string', format: 'binary' });

const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" width="480" height="480">
<path fill="#ece3d3" d="M0 0h200v200H0z"/>
<path fill="none" stroke="#b3a48b" stroke-width="2.5" stroke-linejoin="round"
 d="M86 62h28l-5 9v12c15 7 22 18 22 30s-8 22-17 27H86c-9-5-17-15-17-27s7-23 22-30V71zM71 104h58M70 120h60"/>
</svg>`;

const PHOTO = { field: 'image', noun: 'picture', mostBytes: MAX_PICTURE_BYTES } as const;

export const imageRoutes: Routes = (api, ctx) => {
  api.post(
    '/images/upload',
    {
      config: { access: 'signedIn', studio: true, rateLimit: { max: RATES.uploads } },
      schema: { querystring: uploadQuery, upload: PHOTO, response: { 201: Picture } },
    },
    async (request, reply) => {
      const picture = await storePicture(
        ctx,
        await uploaded(request, PHOTO),
        request.query.private ? newPrivateFile() : undefined,
      );
      await recordPicture(ctx, request.user.id, picture);
      const { file } = picture;
      const url = isPrivate(file) ? `/api/images/${(await privateLinks(ctx))(file)}` : picture.url;
      return reply.code(201).send({ ...picture, url });
    },
  );

  api.get(
    '/images/:file',
    {
      config: { access: 'public', rateLimit: false },
      schema: {
        params: pictureParams,
        querystring: pictureQuery,
        produces: ['image/webp', 'image/svg+xml'],
        response: { 200: Bytes },
      },
    },
    async ({ params, query }, reply) => {
      const { file } = params;
      const isOpen = !isPrivate(file) || (await isSigned(ctx, file, query));
      const bytes = isOpen && (await readPicture(ctx, file, query.w));
      void reply.header('cross-origin-resource-policy', 'cross-origin');
      if (!bytes) return reply.type('image/svg+xml').header('cache-control', 'no-cache').send(PLACEHOLDER);
      return reply
        .type('image/webp')
        .header(
          'cache-control',
          isPrivate(file) ? 'private, max-age=3600' : 'public, max-age=31536000, immutable',
        )
        .send(bytes);
    },
  );

  api.get(
    '/images/:file/preview',
    {
      config: { access: 'public', rateLimit: { max: RATES.uploads } },
      schema: { params: pictureParams, produces: ['image/jpeg'], response: { 200: Bytes } },
    },
    async ({ params }, reply) => {
      const preview = await readPreview(ctx, params.file);
      return reply
        .type('image/jpeg')
        .headers({ 'cross-origin-resource-policy': 'cross-origin', 'cache-control': 'public, max-age=86400' })
        .send(preview);
    },
  );
};
