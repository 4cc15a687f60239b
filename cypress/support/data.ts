/** Two of the demo's own pieces. */
export const VASE = 'Cobalt surahi vase with trailing vines';
export const STOLE = 'Indigo kantha stole with running fish';

export const DEMO_PASSWORD = 'karigar-demo';
/** Of every account that a spec makes. */
export const PASSWORD = 'a long password';

export const ADDRESS = {
  phone: '9876543210',
  line1: '1 Canal Road',
  city: 'Kochi',
  state: 'Kerala',
  pincode: '682020',
};

/** The smallest of photos. */
export const PIXEL = Cypress.Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

const mark = () => Math.random().toString(36).slice(2, 10);

/** A name that no earlier run has left in the demo. */
export const unique = (name: string) => `${name} ${mark()}`;

export const newEmail = (name = 'buyer') => `${name}.${mark()}@example.test`;
