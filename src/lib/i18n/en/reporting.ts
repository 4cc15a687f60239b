export const reporting = {
  title: { product: 'Report this listing', review: 'Report this review' },
  help: 'The market’s staff read every report. Your name is not passed on.',
  ground: 'What is wrong',
  grounds: {
    misleading: 'It is misleading or untrue',
    not_handmade: 'It is not handmade',
    copied: 'It copies somebody’s work',
    offensive: 'It is offensive or unlawful',
    personal: 'It gives away personal details',
    other: 'Something else',
  },
  note: 'Tell us more (optional)',
  send: 'Send the report',
  sent: 'Thank you. We will look at it.',
};
