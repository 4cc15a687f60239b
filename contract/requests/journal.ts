import { fields, flag, list, paging, requiredText, text, type Input } from './fields';

export const postQuery = fields({
  ...paging,
  q: text('Search', 200),
  category: text('Category', 100),
  tag: text('Tag', 100),
});
export type PostQuery = Input<typeof postQuery>;

/** A random name that a browser gives itself at its first like. */
export const readerQuery = fields({ browserId: text('Browser', 100) });

export const likeRequest = readerQuery.shape({ liked: flag('Liked').default(true) });

/** A draft needs only its title. */
export const postRequest = fields({
  title: requiredText('Title', 200),
  summary: text('Summary', 400).default(''),
  body: text('Text', 50_000).default(''),
  category: text('Category', 60).default(''),
  tags: list('Tags', 12, requiredText('Tag', 40)).default([]),
  image: text('Cover', 100).nullable(),
  artisanId: text('Workshop', 100).nullable(),
  featured: flag('Featured').default(false),
  isPublished: flag('Published').default(false),
});
export type PostRequest = Input<typeof postRequest>;

/** A form holds the tags as one text, with commas between them. */
export const postSchema = postRequest.omit(['tags']).shape({ tags: text('Tags', 500).default('') });
