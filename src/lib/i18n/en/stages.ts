/** What the pages of an order say of a commissioned piece. */
export const stages = {
  stages: {
    piece: 'Made on commission',
    names: { deposit: 'Deposit', balance: 'Balance' },
    forOrder: (stage: string, number: string) => `${stage} for order ${number}`,
    steps: {
      quoted: 'Quoted',
      expired: 'Ran out',
      withdrawn: 'Withdrawn',
      declined: 'Declined',
      deposit_due: 'Deposit due',
      waiting: 'In the queue',
      making: 'Being made',
      shown: 'Awaiting approval',
      balance_due: 'Balance due',
      to_ship: 'Ready to ship',
      shipped: 'Shipped',
      delivered: 'Delivered',
      undone: 'Ended',
    },
    unpaid: (deposit: string, balance: string) => `${deposit} to begin, and ${balance} on approval`,
    begun: (deposit: string, balance: string) => `${deposit} paid, and ${balance} due on approval`,
    paid: (deposit: string, balance: string) => `Paid in two stages: ${deposit} and ${balance}`,
    kept: (deposit: string) => `The deposit of ${deposit} pays for the work done`,
    open: 'Open the commission',
    payBalance: (amount: string) => `Pay the balance, ${amount}`,
    held: (time: string) => `Your days at the workbench are held until ${time}.`,
    reopens: 'Nothing has been paid. You can accept the quote again while it is valid.',
    forfeits: (deposit: string, back?: string) =>
      `The work has begun, so the artisan keeps the deposit of ${deposit}. ${back ? `${back} goes back to you.` : 'There is nothing more to pay.'}`,
    paidOnline: (amount: string) => `${amount} paid so far`,
  },
};
