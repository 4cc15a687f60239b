import { counted } from './plural';

export const journal = {
  title: 'Journal',
  lead: 'How things are made, where they come from, and how to look after them.',
  search: 'Search the journal',
  categories: 'Categories',
  all: 'All stories',
  count: (count: number) => counted(count, 'story', 'stories'),
  featured: 'Featured',
  tags: 'Tags',
  byTag: 'Browse by tag',
  tagged: (tag: string) => `Tagged “${tag}”`,
  like: (likes: number) => (likes > 0 ? `Like · ${likes.toLocaleString('en-IN')}` : 'Like'),
  tooFast: 'That is a lot of changes. Please try again in a minute.',
  bare: 'Nothing to read yet',
  bareHelp: 'The first story is still being written.',
  none: 'No stories match',
  noneHelp: 'Try fewer words, or take a filter off.',
  showAll: 'Show all stories',
  fromWorkshop: 'From the workshop',
  related: 'Read next',
};
