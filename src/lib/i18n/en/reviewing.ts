export const reviewing = {
  writeHelp: 'Your review is public. Say what you would have liked to know before you bought it.',
  yourRating: 'Your rating',
  verdicts: ['Disappointed', 'Not quite right', 'It is fine', 'I like it', 'I love it'],
  comment: 'Your review',
  addPhotos: 'Add photos',
  removePhoto: (at: number) => `Remove photo ${at}`,
  tooManyPhotos: (most: number) =>
    `There is room for ${most === 1 ? 'one photo' : `${most} photos`}, so the rest were left out.`,
  published: 'Your review is published',
  changed: 'Your review is changed',
  awaiting: 'Waiting for your word',
  awaitingHelp: 'These pieces have reached you. A few lines help the maker, and the next buyer.',
  noneWritten: 'You have written no reviews',
  noneWrittenHelp: 'Once a piece is delivered to you, you can review it here or on its page.',
};
