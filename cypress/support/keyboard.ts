type Key = 'Tab' | 'Enter' | 'Escape' | 'ArrowDown';
type Control = HTMLElement & Partial<Pick<HTMLInputElement, 'labels' | 'disabled'>>;

const KEYS: Record<Key, { windowsVirtualKeyCode: number; text?: string }> = {
  Tab: { windowsVirtualKeyCode: 9 },
  Enter: { windowsVirtualKeyCode: 13, text: '\r' },
  Escape: { windowsVirtualKeyCode: 27 },
  ArrowDown: { windowsVirtualKeyCode: 40 },
};
const MOST_TABS = 80;

/** Cypress's own `type` only imitates events. These are the browser's, so Tab moves the focus and Enter presses. */
const browser = (command: string, params: object) =>
  Cypress.automation('remote:debugger:protocol', { command, params });

async function strike(key: Key) {
  const { text, ...which } = { key, code: key, ...KEYS[key] };
  await browser('Input.dispatchKeyEvent', { type: text ? 'keyDown' : 'rawKeyDown', text, ...which });
  await browser('Input.dispatchKeyEvent', { type: 'keyUp', ...which });
}

export const hit = (key: Key) => cy.then(() => strike(key));

const write = (words: string) =>
  cy.document().then(async ({ activeElement }) => {
    // Headless Electron crashes when it opens a datalist's popup.
    activeElement?.removeAttribute('list');
    for (const text of words) await browser('Input.dispatchKeyEvent', { type: 'char', text });
  });

const nameOf = (element: Control) => element.ariaLabel ?? (element.labels?.[0] ?? element).textContent.trim();

/** Presses Tab until the focus is on a control whose name starts so, and checks that the focus shows. */
export function tabTo(name: string) {
  const isIt = (element: Control) =>
    element.tabIndex >= 0 && !element.disabled && nameOf(element).startsWith(name);
  cy.get('a, button, input, select, textarea').should((all) => expect([...all].some(isIt), name).to.eq(true));
  cy.window().then(async ({ document, getComputedStyle }) => {
    const focused = () => document.activeElement as Control;
    for (let tabs = 0; !isIt(focused()); tabs++) {
      if (tabs === MOST_TABS) throw new Error(`${MOST_TABS} presses of Tab did not reach “${name}”`);
      await strike('Tab');
    }
    if (focused().matches('a, button'))
      expect(getComputedStyle(focused()).outlineStyle, name).not.to.eq('none');
  });
}

export function choose(name: string) {
  tabTo(name);
  hit('Enter');
}

export function typeIn(values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) {
    tabTo(label);
    write(value);
  }
}
