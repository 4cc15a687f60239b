import { applicationSchema } from './requests/artisans';
import { loginSchema, registrationSchema } from './requests/auth';
import { sanitise, sanitiseText } from './sanitise';

const login = { email: 'asha@example.com', password: 'password' };
const FORMS = {
  login: [loginSchema, login],
  registration: [registrationSchema, { ...login, name: 'Asha', confirmPassword: 'password' }],
  application: [
    applicationSchema,
    {
      ...{ name: 'Meera', email: login.email, location: 'Jaipur', craftType: 'Pottery' },
      ...{ experience: '12', description: 'Blue pottery' },
    },
  ],
};

/** The first message for each wrong field, when these values are put into a form that was right. */
function complaints(form, values) {
  const [schema, valid] = FORMS[form];
  try {
    schema.validateSync({ ...valid, ...values }, { abortEarly: false });
    return {};
  } catch ({ inner }) {
    return Object.fromEntries(inner.toReversed().map(({ path, message }) => [path, message]));
  }
}

const ofLength = (field, length) =>
  field === 'email' ? '@example.com'.padStart(length, 'a') : 'https://example.com/'.padEnd(length, 'a');

describe.each([
  ['login', 'email', 'E-mail', undefined, 254],
  ['login', 'password', 'Password', 6, 128],
  ['registration', 'name', 'Name', 1, 120],
  ['registration', 'email', 'E-mail', undefined, 254],
  ['registration', 'password', 'Password', 8, 128],
  ['registration', 'confirmPassword', 'Password confirmation', 8, 128],
  ['application', 'name', 'Name', 1, 120],
  ['application', 'email', 'E-mail', undefined, 254],
  ['application', 'phone', 'Phone', 0, 30],
  ['application', 'location', 'Location', 1, 120],
  ['application', 'craftType', 'Craft', 1, 120],
  ['application', 'description', 'Description', 10, 2000],
  ['application', 'socialMedia', 'Link', 0, 2048],
])('the %s form’s %s', (form, field, label, min, max) => {
  const saidOf = (value) =>
    complaints(
      form,
      /password/i.test(field) ? { password: value, confirmPassword: value } : { [field]: value },
    )[field];

  test(`takes ${max} characters and no more`, () => {
    expect([max, max + 1].map((length) => saidOf(ofLength(field, length)))).toEqual([
      undefined,
      `${label} can be at most ${max} characters`,
    ]);
  });

  test(min === 0 ? 'is optional' : 'is required', () => {
    expect(['', undefined].map(saidOf)).toEqual(
      Array(2).fill(min === 0 ? undefined : `${label} is required`),
    );
  });

  if (min > 0) {
    test(`takes ${min} and no fewer`, () => {
      expect([min, min - 1].map((length) => saidOf('a'.repeat(length)))).toEqual([
        undefined,
        min === 1 ? `${label} is required` : `${label} must be at least ${min} characters`,
      ]);
    });
  }
});

test.each([
  ...Object.keys(FORMS).map((form) => [
    form,
    'email',
    'asha',
    'Enter an e-mail address such as asha@example.com',
  ]),
  ['registration', 'confirmPassword', 'Password', 'Passwords must match'],
  ...['', 'ten', '1.5', '-1', '1e3'].map((typed) => ['application', 'experience', typed, 'Must be a number']),
  ['application', 'socialMedia', 'meera on instagram', 'Enter a link that starts with https://'],
  ['application', 'socialMedia', 'javascript:alert(1)', 'Enter a link that starts with https://'],
])('the %s form answers the %s %p with %p', (form, field, typed, message) => {
  expect(complaints(form, { [field]: typed })).toEqual({ [field]: message });
});

test('a link with many dots is judged, where a pattern that backtracks would never finish', () => {
  expect(complaints('application', { socialMedia: `https://${'a.'.repeat(1000)} a` })).toEqual({
    socialMedia: 'Enter a link that starts with https://',
  });
});

test('a letter takes 30 marks, and no more', () => {
  const saidOf = (marks) => complaints('application', { name: `a${'\u0301'.repeat(marks)}` }).name;
  expect([30, 31].map(saidOf)).toEqual([undefined, 'Name contains a character that cannot be stored']);
});

describe('the sanitiser', () => {
  test('trims, strips control characters, and escapes five signs', () => {
    expect(sanitiseText(` <b a="1">Ram\0 &\u007f Son's\n</b> साड़ी `)).toBe(
      '&lt;b a=&quot;1&quot;&gt;Ram &amp; Son&#39;s&lt;/b&gt; साड़ी',
    );
  });

  test('cuts to 2000 characters, or as asked, and never through an escape', () => {
    expect(sanitiseText('a'.repeat(2001))).toHaveLength(2000);
    expect(sanitiseText('ab&cd', 3)).toBe('ab&amp;');
  });

  test('goes through objects at any depth, and leaves arrays and other values alone', () => {
    const others = { list: ['<', { in: '<' }], count: 1, none: null, at: new Date(0) };
    expect(sanitise({ one: '<', deep: { two: { three: '>' } }, ...others })).toEqual({
      one: '&lt;',
      deep: { two: { three: '&gt;' } },
      ...others,
    });
  });
});
