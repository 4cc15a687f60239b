import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { freePort } from '../../scripts/lib/freePort.mjs';
import { inProject } from '../../scripts/lib/run.mjs';
import { scratchFolder } from '../../scripts/lib/service.mjs';
import { check, type Call } from '../lib/caller';
import { ask, keptDatabase } from '../lib/databases';
import { runToEnd, startServer } from '../lib/programs';
import type { Piece } from '../market/catalogue';
import { isInOrder, PAGE, type Contender, type Purchase, type Shop } from './shop';

const inVendure = (...parts: string[]): string => inProject('bench', 'vendure', ...parts);

const SEARCH = `query ($input: SearchInput!) { answer: search(input: $input) { totalItems items {
  productId productName slug inStock productAsset { preview }
  priceWithTax { ... on SinglePrice { value } ... on PriceRange { min max } } } } }`;

const PRODUCT = `query ($slug: String!) { answer: product(slug: $slug) {
  id name description assets { preview } facetValues { name } variants { id name price priceWithTax stockLevel } } }`;

const onOrder = (variables: string, mutation: string): string =>
  `mutation ${variables} { answer: ${mutation} {
    ... on Order { state totalQuantity subTotal totalWithTax } ... on ErrorResult { message } } }`;

const ADD = onOrder('($id: ID!)', 'addItemToOrder(productVariantId: $id, quantity: 1)');
const NAME_BUYER = onOrder('($input: CreateCustomerInput!)', 'setCustomerForOrder(input: $input)');
const GIVE_ADDRESS = onOrder('($input: CreateAddressInput!)', 'setOrderShippingAddress(input: $input)');
const CHOOSE_SHIPPING = onOrder('', 'setOrderShippingMethod(shippingMethodId: [1])');
const GO_TO_PAYMENT = onOrder('', 'transitionOrderToState(state: "ArrangingPayment")');
const PAY = onOrder('', 'addPaymentToOrder(input: { method: "test", metadata: {} })');

const ADDRESS = { streetLine1: '14 Gulmohar Court', city: 'Pune', postalCode: '411004', countryCode: 'IN' };
const SORTS = { usual: undefined, cheapest: { price: 'ASC' }, dearest: { price: 'DESC' } };

interface Found {
  totalItems: number;
  items: { priceWithTax: { value: number } }[];
}

interface Order {
  state?: string;
  totalQuantity?: number;
  subTotal?: number;
}

function shopAt(call: Call, variantIds: Map<string, number>): Shop {
  async function send<Answer>(query: string, variables: object = {}, token?: string) {
    const { body, headers } = await call<{ data?: { answer: Answer }; errors?: unknown }>('/shop-api', {
      ...{ token, body: { query, variables } },
    });
    check(body.data && !body.errors, 'data', body);
    return { answer: body.data.answer, token: String(headers['vendure-auth-token']) };
  }

  /** Returns the new guest's token. */
  async function add({ variant }: Purchase): Promise<string> {
    const { answer, token } = await send<Order>(ADD, { id: variantIds.get(variant.id) });
    check(
      answer.totalQuantity === 1 && answer.subTotal === variant.price,
      'a cart of this one piece',
      answer,
    );
    return token;
  }

  return {
    add,

    async list({ page, order }) {
      const input = { take: PAGE, skip: (page - 1) * PAGE, sort: SORTS[order] };
      const { answer } = await send<Found>(SEARCH, { input });
      const prices = answer.items.map(({ priceWithTax }) => priceWithTax.value);
      check(prices.length === PAGE && isInOrder(prices, order), 'a page in order', answer);
    },

    async product({ id: slug, title, variants }) {
      const { answer } = await send<{ name: string; variants: { price: number }[] }>(PRODUCT, { slug });
      const price = Math.min(...answer.variants.map(({ price }) => price));
      check(answer.name === title && price === variants[0]?.price, title, answer);
    },

    async search(term) {
      const { answer } = await send<Found>(SEARCH, { input: { term, take: PAGE, groupByProduct: true } });
      const { totalItems, items } = answer;
      check(totalItems > 0 && items.length === Math.min(PAGE, totalItems), `finds for ${term}`, answer);
    },

    async checkout(purchase) {
      const token = await add(purchase);
      async function step(mutation: string, state: string, input?: object): Promise<void> {
        const { answer } = await send<Order>(mutation, { input }, token);
        check(answer.state === state, `an order in the state ${state}`, answer);
      }
      const buyer = { firstName: 'Asha', lastName: 'Menon', emailAddress: `${randomUUID()}@bench.test` };
      await step(NAME_BUYER, 'AddingItems', buyer);
      await step(GIVE_ADDRESS, 'AddingItems', ADDRESS);
      await step(CHOOSE_SHIPPING, 'AddingItems');
      await step(GO_TO_PAYMENT, 'ArrangingPayment');
      await step(PAY, 'PaymentSettled');
    },
  };
}

function install(): void {
  if (existsSync(inVendure('node_modules', '.package-lock.json'))) return;
  console.log('Installing Vendure, once…');
  const how = { shell: true, cwd: inVendure(), stdio: 'inherit' } as const;
  if (spawnSync('npm ci --ignore-scripts --no-audit --no-fund', how).status !== 0)
    throw new Error('Vendure could not be installed. npm gives the reason above.');
}

async function fill(url: string, pieces: Piece[]): Promise<void> {
  console.log(`Giving Vendure ${pieces.length} products, once (some minutes)…`);
  const file = path.join(scratchFolder(), 'catalogue.json');
  writeFileSync(
    file,
    JSON.stringify(pieces.map(({ maker, ...piece }) => ({ ...piece, category: maker.craft.category }))),
  );
  const env = { NODE_ENV: 'production', DATABASE_URL: url, PORT: String(await freePort()) };
  runToEnd([inVendure('import.mjs'), file], env);
  await ask('analyze', url);
  runToEnd([inVendure('index.mjs')], env);
}

export const vendure = (pieces: Piece[]): Contender => ({
  prepare() {
    install();
    return keptDatabase(`bench_vendure_${pieces.length}`, (url) => fill(url, pieces));
  },
  async open(databaseUrl) {
    const rows = await ask<{ id: number; sku: string }>('select id, sku from product_variant', databaseUrl);
    const server = await startServer('Vendure', [inVendure('serve.mjs')], '/health', {
      DATABASE_URL: databaseUrl,
    });
    return { server, shop: shopAt(server.call, new Map(rows.map(({ sku, id }) => [sku, id]))) };
  },
});
