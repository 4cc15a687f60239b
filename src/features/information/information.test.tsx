import { screen, waitFor } from '@testing-library/react';
import { settings } from '../../lib/settings';
import { openApp } from '../../testing/openApp';
import { findAnswers } from './findAnswers';

// The texts read the settings once, as their page loads.
Object.assign(settings, {
  commissionPercent: 6.5,
  orderExpiryMinutes: 45,
  operator: {
    ...{ name: 'Loom & Kiln', address: '', email: 'care@example.test', phone: '' },
    officer: { name: '', title: 'Grievance Officer', email: 'care@example.test', phone: '' },
  },
});

test.each([
  ['How do I get a refund?', 'refunds'],
  ['cancelling my order', 'cancel'],
  ['COD', 'payment-methods'],
  ['emails', 'mail'],
  ['ranking', 'ranking'],
  ['zebra', undefined],
  ['???', undefined],
])('help finds the answer to “%s”', async (search, id) => {
  const { help } = await import('../../lib/i18n/help');
  const answers = help.topics.flatMap((topic) => topic.answers);
  expect(findAnswers(answers, search)[0]?.id).toBe(id);
});

test.each([
  ['रिफंड कैसे मिलेगा', 'refunds'],
  ['ऑर्डर कैंसल', 'cancel'],
  ['ईमेल', 'mail'],
  ['ज़ेबरा', undefined],
])('help in Hindi finds the answer to “%s”', async (search, id) => {
  const { help } = await import('../../lib/i18n/hi/help');
  const answers = help.topics.flatMap((topic) => topic.answers);
  expect(findAnswers(answers, search)[0]?.id).toBe(id);
});

test('Hindi has each passage, anchor and link of the English, which types cannot see, and no English sentence', async () => {
  const leaves = (words, path) =>
    words && typeof words === 'object'
      ? Object.entries(words).flatMap(([key, inner]) =>
          ['theme', 'caveat'].includes(key) ? [] : leaves(inner, `${path}.${key}`),
        )
      : [[path, typeof words === 'string' ? words : '']];
  const outline = (all) =>
    all.map(([path, text]) => `${path} ${path.endsWith('.id') ? text : text.match(/\]\(.*?\)/g)}`).sort();
  const { messages: _messages, inner, ...areas } = await import('../../lib/i18n/hi/words');
  const { core } = await import('../../lib/i18n/hi/core');
  for (const [name, words] of Object.entries({ core: { core }, inner: { inner }, ...areas })) {
    const hindi = leaves(words, name);
    expect(outline(hindi)).toEqual(outline(leaves(await import(`../../lib/i18n/en/${name}`), name)));
    expect(hindi.filter(([, text]) => /^[^\p{sc=Deva}]*[a-z] [a-z][^\p{sc=Deva}]*$/u.test(text))).toEqual([]);
  }
});

test('a link to an answer opens it, and goes there', async () => {
  await openApp('/help#failed-payment');
  expect(await screen.findByText(/keeps its pieces for 45 minutes/)).toBeVisible();
  expect(screen.getByText(/^Nobody can pay for a higher place/)).not.toBeVisible();
  await waitFor(() => expect(document.activeElement.id).toBe('failed-payment'));
});

test('the terms take their figures and operator from the settings, and leave out what is not set', async () => {
  await openApp('/terms');
  expect(await screen.findByText(/a commission of 6.5%/)).toBeInTheDocument();
  expect(screen.getByText(/marketplace run by Loom & Kiln/)).toBeInTheDocument();
  expect(screen.getByText('care@example.test')).toHaveAttribute('href', 'mailto:care@example.test');
  expect(screen.queryByText('Grievance Officer')).toBeNull();
});
