import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { screen } from '@testing-library/react';
import { tokens } from '../lib/tokens';
import { newShopper } from '../testing/market';
import { openApp } from '../testing/openApp';

const SAMPLES = path.join(__dirname, '../testing/samples');

// Browsers hold storage like this. If one fails, add a migration and leave the sample as it is.
test.each(readdirSync(SAMPLES))(
  'a browser with %s is still signed in, with its choices and drafts',
  async (file) => {
    const asha = await newShopper();
    const sample = readFileSync(path.join(SAMPLES, file), 'utf8')
      .replaceAll('SAMPLE_TOKEN', asha.token)
      .replaceAll('SAMPLE_USER', asha.id);
    for (const [key, value] of Object.entries(JSON.parse(sample))) localStorage.setItem(key, value);

    const { store } = await openApp('/profile');

    expect(await screen.findByDisplayValue('Asha, half typed')).toBeVisible();
    const { auth, preferences } = store.getState();
    expect(auth.user.email).toBe(asha.email);
    expect(preferences).toMatchObject({
      theme: 'dark',
      language: 'en',
      analytics: 'refused',
      browserId: 'a-browser-of-long-standing',
      browsing: { viewed: ['0123456789abcdef0123'], searched: ['नीली मिट्टी'], deliveryState: 'Kerala' },
    });
    expect(readdirSync(SAMPLES)).toContain(`storage-${preferences._persist.version}.json`);
  },
);

test('the token of a Firebase sign-in is still found under its key', () => {
  localStorage.setItem('idToken', 'an earlier token');
  expect(tokens.current()).toBe('an earlier token');
});
