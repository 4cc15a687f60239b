import '@testing-library/jest-dom';
import { configure, getConfig } from '@testing-library/react';
import { core } from '../lib/i18n/en/core';
import { t } from '../lib/i18n/t';

// For the modules that a test imports itself, before any store has booted.
Object.assign(t, core);

const { getElementError } = getConfig();
configure({
  asyncUtilTimeout: 20_000,
  // A wait fails many times before it passes. Only its last failure needs to print the page.
  getElementError: (message, container) =>
    getConfig()._disableExpensiveErrorDiagnostics ? new Error(message) : getElementError(message, container),
});

const settings = JSON.stringify({ apiUrl: process.env.TEST_API_URL });
document.head.innerHTML = `<script id="settings" type="application/json">${settings}</script>`;

beforeEach(() => {
  // A real server answers when it likes, so tests wait for what shows and cannot wrap every update in act().
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
  localStorage.clear();
  sessionStorage.clear();
  window.dataLayer = [];
  window.scrollTo = jest.fn();
  Element.prototype.scrollIntoView = jest.fn();
  // The client warns of every refused request, and tests provoke many.
  jest.spyOn(console, 'warn').mockImplementation(() => undefined);
});

afterEach(() => jest.restoreAllMocks());
