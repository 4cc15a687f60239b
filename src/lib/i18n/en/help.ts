import { settings } from '../../settings';
import { answer } from '../chapter';
import { counted } from './plural';
import { policies } from './policies';

const finding = [
  answer(
    'ranking',
    'How does search rank its results?',
    'A search finds the pieces that have all your words. It forgives plurals, slips and other spellings, reads Indian scripts, and knows some words that mean the same: “saree”, “sari” and “साड़ी” find each other. Under “Best match”, pieces with your exact words come first. After that, a word counts for more or less by where it stands:',
    [
      'Most, in the piece’s title.',
      'Next, in its tags, category or craft.',
      'Then, in its materials, or in the workshop’s name, town or state.',
      'Least, in its description.',
    ],
    'Among equal matches the shorter title comes first, and then the newer piece. When you have not searched, the newest comes first. “Best rated” goes by the average of buyers’ stars, then by the number of reviews. Sorting by price uses a piece’s cheapest option.',
    'Nobody can pay for a higher place, there are no sponsored results, and the order is the same for everyone.',
  ),
  answer(
    'variation',
    'Will my piece look exactly like the picture?',
    'Closely, but not exactly. Colour, line and size vary a little in anything made by hand. A piece that is broken, or is not what its page described, can be [returned](/help#returns).',
  ),
  answer(
    'made-to-order',
    'Can I have a piece personalised or made to order?',
    'Where the artisan offers it, the piece’s page has a box for your note. A piece marked “Made to order” is begun after you buy it, and its delivery dates already allow for the making, the artisan’s earlier orders and their days off. If you need it by a certain day, use the shop’s “Arrives by” filter, and give that day at checkout.',
  ),
  answer(
    'commission',
    'Can I commission a piece of my own?',
    'Yes. Press “Ask the maker” on any piece, and say what you have in mind. The artisan can answer in [your messages](/messages) with a quote. You pay a deposit to begin, and the balance once you have approved photos of the finished piece. Before you pay anything, you see what you would get back at each stage.',
  ),
  answer(
    'provenance',
    'What is the card that came with my piece?',
    'It carries that piece’s own serial. Scan its code, or [type the serial](/piece), to see who made it, where and from what. The page shows nothing about you, so the card can go with a gift. If you lose it, the serial is under [your orders](/orders).',
  ),
  answer(
    'reviews',
    'Who writes the reviews?',
    'Only buyers to whom the piece was delivered, once each. Artisans cannot review their own work, or change or remove a review, but they can answer it. You can edit or delete yours under [your reviews](/account/reviews).',
  ),
];

const paying = [
  answer(
    'price',
    'What does the price include?',
    'Any GST is already in the price, and each piece’s page shows how much. Shipping is the only thing added, and it is shown on that page too. There is no other fee or tax at checkout.',
  ),
  answer(
    'payment-methods',
    'How can I pay?',
    'Each piece’s page lists the ways that this market accepts. With cash on delivery (COD), you pay for each parcel as it reaches you. Where paying online is offered, you pay for the whole order at once.',
    settings.demo && 'This is a demo shop: its online payment is a test, and no money moves.',
  ),
  answer(
    'failed-payment',
    'My payment failed. Have I lost the order?',
    `No. An unpaid order keeps its pieces for ${policies.hold}, and you can pay for it again from [your orders](/orders). After that it is cancelled, and the pieces go back to your cart.`,
    'If money reaches us after the order was cancelled, all of it is refunded without your asking.',
  ),
  answer(
    'price-change',
    'What if the price changes while I am ordering?',
    'Checkout stops and shows you the new total before anything is ordered. Once an order is placed, its price stands.',
  ),
];

const delivery = [
  answer(
    'shipping',
    'How much is shipping?',
    'Each artisan sets their own fee, and some waive it above an amount. Everything you buy from one workshop travels as one parcel, which pays only the highest fee among its pieces.',
  ),
  answer(
    'arrival',
    'When will my order arrive, and how do I track it?',
    'The piece’s page and checkout both give a range of dates. A parcel leaves when its slowest piece is ready, and parcels from different workshops arrive separately.',
    '[Your orders](/orders) shows where each one stands, with the carrier and tracking number if the artisan has given them.',
  ),
  answer(
    'where',
    'Where do you deliver?',
    'To addresses in India only; there is no international shipping. By law, a workshop that is not registered for GST can sell only inside its own state, and its pieces say so.',
  ),
  answer(
    'lost',
    'My parcel is late or lost. What now?',
    'Once it is overdue, or marked as delivered though it has not come, press “It has not arrived” in [your orders](/orders). When a parcel is marked as lost, or as returned to its sender, what you paid for it is refunded in full.',
  ),
];

const undoing = [
  answer(
    'cancel',
    'How do I cancel or change an order?',
    policies.cancelling,
    'An order’s address and pieces cannot be edited. To change them, cancel it and order again. An order that is not yet paid is cancelled as a whole.',
  ),
  answer(
    'returns',
    'How do I return a piece that is damaged or wrong?',
    `${policies.asking} Tell us what is the matter, and keep the piece until we have answered.`,
    policies.grounds,
  ),
  answer(
    'refunds',
    'How do I get my money back in a refund?',
    'When a paid parcel is cancelled, its refund starts by itself, and shows in [your orders](/orders). How soon it reaches your statement depends on your bank.',
    `A returned piece is refunded once the return is agreed. ${policies.refunding}`,
  ),
  answer('exchange', 'Is there an exchange or a warranty?', policies.exchange, policies.warranty),
];

const account = [
  answer(
    'password',
    'I have forgotten my password and cannot sign in',
    settings.sendsMail
      ? '[Ask for a reset link](/forgot-password). It comes by e-mail, works once, and soon expires.'
      : 'A [reset link](/forgot-password) comes by e-mail, but this market is not set up to send any. Please [write to us](/contact?topic=account).',
    'If you think somebody else has been in your account, change the password and sign out everywhere, under [security](/account/security).',
  ),
  answer(
    'mail',
    'Which e-mails do you send?',
    settings.sendsMail
      ? 'Only those about your account, orders, reviews and tickets. There is no newsletter. In [your profile](/profile) you can turn off the ones that say a parcel has shipped or a review was answered.'
      : 'None: this market is not set up to send e-mail. Look in [your orders](/orders) and [your tickets](/account/tickets) for news.',
  ),
  answer(
    'your-data',
    'How do I download my data or delete my account?',
    'Both are under [security](/account/security). Deleting has to wait while a parcel or a refund is on its way, and we keep the records of sales that tax law requires. The [privacy notice](/privacy#erasure) lists what goes and what stays.',
  ),
  answer(
    'selling',
    'I am an artisan. What does it cost to sell here?',
    `Listing is free. On each sale the market keeps ${policies.commission}, and the GST on that commission. It also withholds the taxes that the law tells it to.`,
    'You can [work out what you would keep, and apply](/start-selling) at any time. A shop sells only once the market has approved it.',
  ),
  answer('complaint', 'How do I make a complaint or grievance?', policies.complaining, policies.helpline),
];

export const help = {
  title: 'Help',
  lead: 'How buying here works, and what to do when something goes wrong.',
  search: 'Search the answers',
  found: (count: number, words: string) => `${counted(count, 'answer')} for “${words}”`,
  showAll: 'Show all questions',
  none: 'No answer has those words',
  noneHelp: 'Try one plain word, such as “refund” or “shipping”, or write to us.',
  permalink: 'Link to this answer',
  topics: [
    { id: 'finding', title: 'Finding a piece', answers: finding },
    { id: 'paying', title: 'Prices and payment', answers: paying },
    { id: 'delivery', title: 'Delivery', answers: delivery },
    { id: 'undoing', title: 'Cancelling and returning', answers: undoing },
    { id: 'account', title: 'Your account, and the market', answers: account },
  ],
  contact: {
    id: 'contact',
    title: 'Still need help?',
    text: 'Your message gets a ticket number, and you can follow it from your account. If a page misbehaves, report it before you reload, and we can see what happened.',
    write: 'Write to us',
  },
};
