import { dayInIndia } from '../../contract/calendar';
import type { ClientSettings, Operator } from '../../contract/clientSettings';
import type { CategoryRecord } from '../../contract/wire/admin';
import type { Product } from '../../contract/wire/catalog';
import type { Order } from '../../contract/wire/orders';
import type { Credential } from '../../contract/wire/provenance';
import type { Person, Shopper } from './commands/people';
import { unique } from './data';
import { htmlOf } from './html';
import { firstOf } from './routes';

export const ELEMENT = 'markup';

/** Read as HTML, it ends an attribute and a script, opens an element, and turns its `&lt;` into a bracket. */
export const typed = (field: string) => `"></script><${ELEMENT}>&lt;${field}.`;

/** From `{ line1: 'street' }`, a request whose `line1` is the markup that pages know as `street`. */
const filled = (fields: Record<string, string>) =>
  Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, typed(field)]));

export interface MarkupMarket {
  shopper: Shopper;
  artisan: Person;
  declined: Person;
  piece: Product;
  order: Order;
  serial: string;
  conversationId: string;
  commissionId: string;
  ticketId: string;
  postId: string;
  categoryId: string;
}

type Made<Name extends string> = Record<Name, { id: string }>;

const made = {} as MarkupMarket;
/** What would otherwise stay in the demo's lists and queues. */
const tidying: (() => unknown)[] = [];

const removeLater = (path: string) => tidying.push(() => cy.api('admin', 'DELETE', path));

function makePeople() {
  const address = filled({ name: 'recipient', line1: 'street', line2: 'area', city: 'city' });
  cy.makeShopper({ name: typed('buyer'), address }).then((shopper) => (made.shopper = shopper));
  cy.makeArtisan(filled({ name: 'maker', address: 'workshop' })).then((artisan) => {
    made.artisan = artisan;
    tidying.push(() =>
      cy.api('admin', 'POST', `/admin/users/${artisan.id}/suspend`, { reason: 'A test’s shop' }),
    );
  });
  cy.makeArtisan({ waiting: true }).then((declined) => {
    made.declined = declined;
    cy.api('admin', 'POST', `/admin/artisans/${declined.id}/decline`, filled({ reason: 'refusal' }));
  });
}

function makeShop() {
  const { artisan } = made;
  cy.api(artisan, 'PUT', '/artisans/profile', {
    ...filled({ name: 'shop', craft: 'craft', town: 'town', tagline: 'tagline', story: 'story' }),
    ...filled({ returnTerms: 'terms', holidayNote: 'holiday' }),
    takesReturns: true,
  });
  cy.makePhoto(artisan)
    .then((photo) =>
      cy.makePiece(artisan, {
        ...filled({ title: 'title', description: 'description', size: 'size', care: 'care' }),
        ...filled({ origin: 'origin', personalisation: 'question' }),
        ...{
          images: [photo],
          imageAlts: [typed('alt')],
          materials: [typed('material')],
          tags: [typed('tag')],
        },
        options: [typed('option')],
        variants: [typed('variant'), 'Plain'].map((value) => ({
          options: [value],
          price: 1050_00,
          stock: 5,
        })),
      }),
    )
    .then((piece) => {
      made.piece = piece;
      cy.api(artisan, 'PUT', `/products/${piece.id}/making`, filled({ story: 'making' }));
    });
  cy.makePhoto(artisan, { isPrivate: true })
    .then((scan) =>
      cy.api<{ credential: Credential }>(artisan, 'POST', '/seller/credentials', {
        ...{ kind: 'gi', scan },
        ...filled({ craft: 'gi', holder: 'holder', number: 'number' }),
      }),
    )
    .then(({ credential: { id, version } }) =>
      cy.api('admin', 'POST', `/admin/credentials/${id}/check`, { version }),
    );
}

function makeOrder() {
  const { shopper, artisan, piece } = made;
  cy.addToCart(shopper, piece, filled({ note: 'note' }));
  cy.makeOrder(shopper, [], { paymentMethod: 'cod', giftNote: typed('gift') }).then((order) => {
    made.order = order;
    const [parcel] = order.parcels;
    const move = (body: object) => cy.api(artisan, 'PUT', `/orders/${order.id}/status`, body);
    cy.api(artisan, 'PUT', `/seller/lines/${parcel.lines[0].id}/record`, filled({ story: 'record' }));
    move({ status: 'shipped', ...filled({ carrier: 'carrier', trackingNumber: 'tracking' }) });
    move({ status: 'delivered' });
    firstOf<{ serial: string }>(artisan, `/orders/${order.id}/pieces`).then(
      ({ serial }) => (made.serial = serial),
    );
  });
  cy.addToCart(shopper, piece, filled({ note: 'note' }));
}

function makeAftercare() {
  const { shopper, artisan, piece, order } = made;
  cy.api<Made<'review'>>(shopper, 'POST', '/reviews', {
    productId: piece.id,
    rating: 3,
    comment: typed('review'),
  }).then(({ review }) =>
    cy.api(artisan, 'POST', `/reviews/${review.id}/respond`, filled({ message: 'response' })),
  );
  cy.api<{ order: Order }>(shopper, 'POST', '/claims', {
    ...{ orderId: order.id, parcelId: order.parcels[0].id },
    ...{ reason: 'changed_mind', note: typed('claim'), upiId: 'nila@bank' },
  }).then(({ order }) => {
    const path = `/claims/${order.parcels[0].claims[0].id}/status`;
    cy.api(artisan, 'PUT', path, { status: 'accepted', note: typed('answer') });
    tidying.push(() => cy.api(shopper, 'PUT', path, { status: 'withdrawn' }));
  });
  cy.api(shopper, 'POST', '/reports', {
    of: 'product',
    id: piece.id,
    ground: 'other',
    note: typed('report'),
  });
  tidying.push(() => cy.api('admin', 'POST', `/admin/reports/product/${piece.id}/dismiss`));
  cy.makeTicket(shopper, filled({ subject: 'subject', message: 'ticket', orderNumber: 'orderNo' })).then(
    ({ id }) => {
      made.ticketId = id;
      cy.api('support', 'POST', `/tickets/${id}/messages`, filled({ message: 'staff' }));
    },
  );
}

function makeConversation() {
  const { shopper, artisan } = made;
  cy.api<Made<'conversation'>>(shopper, 'POST', '/conversations', {
    artisanId: artisan.id,
    text: typed('message'),
  }).then(({ conversation: { id } }) => {
    made.conversationId = id;
    cy.api(artisan, 'POST', `/conversations/${id}/messages`, filled({ text: 'reply' }));
    cy.api<Made<'commission'>>(artisan, 'POST', `/conversations/${id}/commissions`, {
      ...filled({ title: 'quote', description: 'wish' }),
      ...{ category: 'pottery', price: 10_500_00, workDays: 5, readyBy: dayInIndia(new Date(), 60) },
    }).then(({ commission }) => (made.commissionId = commission.id));
    cy.api(shopper, 'POST', `/conversations/${id}/report`, { ground: 'other', note: typed('abuse') });
    tidying.push(() => cy.api('admin', 'POST', `/admin/conversations/${id}/dismiss`));
  });
}

function makeAdminTexts() {
  cy.api<Made<'post'>>('admin', 'POST', '/admin/posts', {
    ...filled({ title: 'post', summary: 'summary', body: 'body', category: 'topic' }),
    ...{ tags: [typed('hashtag')], isPublished: true },
  }).then(({ post }) => removeLater(`/admin/posts/${(made.postId = post.id)}`));
  const name = unique(typed('category'));
  cy.api('admin', 'POST', '/admin/categories', {
    name,
    description: typed('blurb'),
    hsn: '6913',
    position: 1,
  });
  cy.api<{ items: CategoryRecord[] }>('admin', 'GET', '/admin/categories').then(({ items }) => {
    made.categoryId = String(items.find((one) => one.name === name)?.id);
    removeLater(`/admin/categories/${made.categoryId}`);
  });
  cy.api('admin', 'POST', '/admin/invitations', filled({ name: 'invited' }));
  firstOf('admin', '/admin/invitations').then(({ id }) => removeLater(`/admin/invitations/${id}`));
  cy.api<Made<'group'>>('admin', 'POST', '/admin/search/synonyms', {
    terms: [typed('synonym'), unique('word')],
  }).then(({ group }) => removeLater(`/admin/search/synonyms/${group.id}`));
}

const setOperator = ({ officer, ...operator }: Operator) =>
  cy.api('admin', 'PUT', '/admin/settings', {
    operator: {
      ...operator,
      ...{ officerName: officer.name, officerTitle: officer.title },
      ...{ officerEmail: officer.email, officerPhone: officer.phone },
    },
  });

function makeOperator() {
  htmlOf('/contact').then(([page]) => {
    const { operator } = JSON.parse(String(page.querySelector('#settings')?.textContent)) as ClientSettings;
    if (!operator) throw new Error('The demo names no operator');
    setOperator({
      ...operator,
      address: typed('operator'),
      officer: { ...operator.officer, name: typed('officer') },
    });
    tidying.push(() => setOperator(operator));
  });
}

/** Fills the demo's text fields with markup before a suite's tests, and clears the public ones after them. */
export function markupMarket(): MarkupMarket {
  for (const step of [
    makePeople,
    makeShop,
    makeOrder,
    makeAftercare,
    makeConversation,
    makeAdminTexts,
    makeOperator,
  ])
    before(step);
  after(() => tidying.reverse().forEach((step) => step()));
  return made;
}
