import { ARTISAN_SORTS } from '../choices';
import { stateName } from './address';
import { choice, email, fields, paging, requiredText, text, type Input } from './fields';
import { says } from './messages';

export const artisanQuery = fields({
  ...paging,
  q: text('Search', 200),
  craft: text('Craft', 120),
  state: stateName,
  sort: choice('Sort', ARTISAN_SORTS),
});
export type ArtisanQuery = Input<typeof artisanQuery>;

export const applicationSchema = fields({
  name: requiredText('Name', 120),
  email,
  phone: text('Phone', 30),
  location: requiredText('Location', 120),
  craftType: requiredText('Craft', 120),
  experience: text('Years of experience', 30).required(says.digits).matches(/^\d+$/, says.digits),
  description: requiredText('Description', 2000).min(10, says.tooShort),
  // yup's own pattern for a link takes minutes over a short text with many dots.
  socialMedia: text('Link', 2048).matches(/^https?:\/\/[^\s/.]+\.\S+$/i, {
    message: says.url,
    excludeEmptyString: true,
  }),
});
export type Application = Input<typeof applicationSchema>;
