import { render, screen } from '@testing-library/react';
import { Provider } from 'react-redux';
import { BrowserRouter } from 'react-router-dom';
import { admin, newShopper, potter, support } from '../../testing/market';
import { fillIn, openApp, openStore, press } from '../../testing/openApp';
import { DocumentLinks } from './DocumentLinks';
import { MarketReports } from './MarketReports';
import { OwnReports } from './OwnReports';

async function show(part, { token }) {
  localStorage.setItem('authToken', token);
  render(
    <BrowserRouter>
      <Provider store={await openStore()}>{part}</Provider>
    </BrowserRouter>,
  );
}

async function download(button) {
  const saved = new Promise((resolve) => {
    URL.createObjectURL = (file) => {
      resolve(file);
      return '#file';
    };
  });
  await press(button);
  return (await saved).text();
}

test('a buyer saves their invoice', async () => {
  const buyer = await newShopper();
  const { parcels } = await buyer.order([await (await potter()).list()], 'cod');
  await show(<DocumentLinks documents={parcels[0].documents} />, buyer);
  expect(await download(/^Download Tax invoice INV/)).toMatch(/^%PDF/);
});

test('an artisan saves their statement', async () => {
  await show(<OwnReports />, await potter());
  expect(await download('Download CSV: Statement')).toContain('Closing balance');
});

test('support is offered the accounts, but no tax report', async () => {
  await show(<MarketReports />, await support());
  expect(await download('Download CSV: Statement of accounts')).toContain('artisan_payable');
  expect(screen.queryByRole('button', { name: /TDS/ })).toBeNull();
});

test('the settings say that the GSTIN is missing until an admin gives it', async () => {
  await openApp('/admin/settings', await admin());
  await screen.findByText(/GSTIN and state are missing/);
  await fillIn({
    ...{ 'Registered name': 'Karigar LLP', 'Place of business': '1 Bazaar Road' },
    ...{ State: 'karnataka', GSTIN: '29abcpe1234f1z7' },
  });
  await press('Save the registration');
  await screen.findByDisplayValue('29ABCPE1234F1Z7');
  expect(screen.queryByText(/GSTIN and state are missing/)).toBeNull();
});
