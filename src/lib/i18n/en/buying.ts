export const buying = {
  checkout: {
    title: 'Checkout',
    address: 'Deliver to',
    billing: 'Bill to',
    billElsewhere: 'Put a different address on the invoice',
    coupon: {
      label: 'Coupon code',
      apply: 'Apply',
      applied: 'The coupon is applied.',
      waiting: 'It is checked once the order can be totalled.',
      refused: (cause: string) => `${cause}. You can order without it.`,
    },
    payOnline: 'Pay online instead',
    cannotPayThus: 'This order cannot be paid that way. See the reason under “Pay by”.',
    payment: 'Pay by',
    review: (count: number) => (count === 1 ? 'Your parcel' : `Your ${count} parcels`),
    summary: 'Order summary',
    editCart: 'Edit the cart',
    place: {
      online: (total: string) => `Continue to pay ${total}`,
      cod: (total: string) => `Place order for ${total}`,
    },
    unsure: 'Your order may have gone through',
    unsureHelp: 'We did not get an answer, but the pieces have left your cart. Look before you order again.',
    needsAddress: 'Save an address to go on.',
    reassurance: 'You can cancel any parcel until it ships.',
    unpaid: (number: string, total: string) => `Order ${number} for ${total} is waiting for payment.`,
  },
  gift: {
    choose: 'This is a gift',
    note: 'Gift note (optional)',
    noteHelp: 'It goes on the packing slip of each parcel, which shows no prices.',
    tooLong: (most: number) => `A gift note can be at most ${most} characters`,
    recipientPays: 'With cash on delivery, the person who receives the gift is asked to pay for it.',
    withNote: 'A gift, with this note',
    withoutNote: 'This is a gift',
  },
  payment: {
    title: 'Payment',
    gateway: 'Test gateway',
    gatewayHelp: 'This page stands in for a bank. Choose how the payment ends; no money moves.',
    forOrder: (number: string) => `Order ${number}`,
    pay: (total: string) => `Pay ${total}`,
    payNow: 'Pay now',
    fail: 'Make the payment fail',
    leave: 'Leave without paying',
    held: (time: string) => `Your pieces are held until ${time}. After that they go back to your cart.`,
    declined: 'The payment failed, and you were not charged. You can try again.',
    unconfirmed:
      'Your payment went through, but we could not confirm the order yet. You will not be charged again.',
    confirm: 'Confirm the order',
    expired: 'This order was not paid in time',
    expiredHelp: 'Its pieces are back in your cart, and checkout remembers your choices.',
    cancelled: 'This order was cancelled',
    cancelledHelp: 'There is nothing to pay.',
    late: (amount: string) => `Your payment of ${amount} is going back to you in full.`,
    openCart: 'Open the cart',
    razorpay: {
      payee: 'Karigar',
      testMode: 'Test mode: no money moves',
      help: 'Pay by UPI, card or net banking in Razorpay’s window. We never see your card or your PIN.',
      blocked:
        'The payment window could not load. Check your connection, allow razorpay.com in any ad blocker, and press Pay again.',
      closed:
        'The payment window was closed, and your order is waiting. If you did pay, this page will move on by itself.',
      failed:
        'The payment did not go through. You can try again. If your bank took the money anyway, it will pay for this order or come back to you.',
      waiting:
        'We are waiting for Razorpay to confirm your payment. Do not pay again: this page will move on by itself.',
    },
  },
  thanks: {
    title: 'Thank you',
    online: {
      title: 'Payment received',
      lead: (number: string, total: string) =>
        `Thank you. Order ${number} is confirmed, and ${total} is paid.`,
    },
    cod: {
      title: 'Order placed',
      lead: (number: string, total: string) =>
        `Thank you. Order ${number} is confirmed. You pay ${total} on delivery.`,
    },
    follow: 'Follow your order',
    keepBrowsing: 'Keep browsing',
  },
};
