import { settings } from '../../settings';
import type { Document } from '../chapter';
import { policies } from './policies';

const { analyticsId, firebase, sendsMail } = settings;

export const privacyNotice: Document = {
  title: 'Privacy notice',
  lead: 'What we know about you, why, who else sees it, and how to take it back.',
  chapters: [
    {
      id: 'summary',
      title: 'In short',
      body: [
        `Karigar is run by ${policies.operator} (“we”), who answers for the data described here. We keep what is needed to run your account and carry out your orders. We do not sell it, show advertisements or send newsletters. You can download it, or delete your account, yourself.`,
      ],
    },
    {
      id: 'data',
      title: 'What we keep, and why',
      body: [
        [
          'To sign you in: your name, your e-mail address, when you last signed in, and a one-way hash of any password you set with us. Your phone number and picture, if you add them.',
          'To save you starting again: your cart, wishlist, addresses and preferences.',
          'To carry out orders and keep tax records: what you bought, your notes to the artisan, the delivery address and phone, each payment, return and refund with its photos, and a UPI id if you give one. We never hold card numbers.',
          'To show your reviews: their stars, words and photos. Location and camera data are stripped from every photo that you upload.',
          'To let shoppers and artisans talk: your messages with their photos, any quote, and whom you have blocked or reported.',
          'To answer you: your tickets, and a copy of each letter that we write to you.',
          'To mend faults: for 90 days, the masked record of a visit that you choose to send with a report; and for 30 days, a note of any request of yours that failed on our side.',
          'If you sell here: your application, your shop’s address, phone, tax numbers and bank account, what you have earned, and any GI tag or artisan card with its number and photo.',
        ],
        'The server also sees your network address, and uses it to slow down anyone who sends too many requests. It counts how often each piece is viewed, without recording by whom. In the same way it counts the searches that find nothing, and forgets each after 90 days without a repeat.',
      ],
    },
    {
      id: 'sharing',
      title: 'Who else sees it',
      body: [
        [
          'The artisan you buy from sees their own parcel, with the name, address and phone on it, and gives those to the carrier.',
          'The payment gateway gets the order’s number and amount, your e-mail address and the phone number on the order, if you pay online.',
          sendsMail && 'Our mail provider gets your e-mail address and the letters that it delivers.',
          firebase && 'Google Firebase gets your name and sign-in details, if you sign in through it.',
          'The market’s own staff can read orders, tickets and our letters, in order to help you.',
          'The person you write to sees your name and your messages. Staff can read a conversation only once one of you reports it, and a quote only once it is ordered.',
          'Anyone can read your reviews. They carry a short form of your name, unless you turn that off in [your profile](/profile).',
          'Anyone can see an artisan’s name, business address, phone and GSTIN, as consumer law requires.',
          'Anyone with a piece’s serial can read its page. It names the maker and the day the piece was sent, and never the buyer. It shows no certificate’s number or photo.',
        ],
      ],
    },
    {
      id: 'browser',
      title: 'What stays in your browser',
      body: [
        'The market sets one cookie of its own, and only if you choose a language: it names that language, so that pages arrive in it. Your browser’s storage holds:',
        [
          'The token that keeps you signed in, until you sign out.',
          'Your choices on this site, such as the theme and language, and what you have typed into a form but not yet sent.',
          'The pieces that you viewed last, and the state that you chose for delivery, until you sign out. “Clear”, beside “Recently viewed”, removes the pieces. The server is asked for them to show them, and keeps no list.',
          'Your last six searches, until you clear them in the search box or sign out.',
          'A random code, made when you first like a journal story, so that a like counts once. We do not tie it to your account.',
          'The numbers of orders whose confirmation you have seen, so that none is counted twice.',
        ],
      ],
    },
    {
      id: 'analytics',
      title: 'Analytics',
      body: analyticsId
        ? [
            'If you agree, and only then, we load Google Analytics. It sets cookies, and tells Google which pages and pieces you view, what you add to your cart, and the number, contents and value of your orders. Google also sees your network address and kind of device. We do not send your name, contacts or address, and its advertising features are off.',
            'Nothing from before you agreed is sent. Withdrawing stops it at once and removes its cookies, but does not recall what was sent. The shop works the same either way.',
          ]
        : ['This market uses no analytics service. Your browsing is not reported to anyone.'],
    },
    {
      id: 'rights',
      title: 'Seeing and correcting it',
      body: [
        'Under [security](/account/security) you can download your data as one file, which also names who it was shared with. You can correct it in [your profile](/profile) and [addresses](/addresses), and edit or delete [your reviews](/account/reviews). For anything else, [write to us](/contact?topic=account).',
      ],
    },
    {
      id: 'erasure',
      title: 'Deleting it',
      body: [
        'We keep your data until you delete your account, under [security](/account/security). That erases your profile and sign-in, cart, wishlist, addresses, reviews and their photos, tickets, and our copies of letters to you. It cannot be undone.',
        'Orders, payments and refunds stay, with the name and address that they went to, but without your phone number or notes. GST law requires these records for six years from the due date of that year’s annual return. An artisan’s shop is closed, and keeps the name, address and tax numbers that its sales were made under. Its pieces’ pages stay, without the owner’s name, making-of photos or certificates.',
        'Deleting has to wait while a parcel or a refund is on its way, or while an artisan and the market owe each other money. The page tells you which it is.',
      ],
    },
    { id: 'complaints', title: 'Questions and complaints', body: [policies.complaining] },
  ],
};
