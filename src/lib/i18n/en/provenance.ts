export const provenance = {
  name: 'Provenance',
  serial: 'Serial',
  lookUp: {
    title: 'Look up a piece',
    lead: 'Each piece comes with a card. Scan its code, or type its serial here, to see who made it.',
    help: 'Capitals, spaces and dashes do not matter.',
    submit: 'Look it up',
    unknown: 'No piece has this serial',
    unknownHelp:
      'Compare it with the card, and try again. If it is the same, this market did not issue the card.',
    another: 'Look up another piece',
    doubt: 'Something does not match? Tell us',
  },
  standings: {
    in_workshop: 'Still in the workshop',
    sent: 'Sent by its maker',
    maybe_returned: 'May have been returned',
    returned: 'Returned',
    undelivered: 'Went back undelivered',
    lost: 'Reported lost',
    void: 'Void',
  },
  warnings: {
    in_workshop: 'Its maker has not marked this piece as sent yet.',
    maybe_returned:
      'This piece was sent with others like it, and not all were kept. Its maker has not yet said which came back.',
    returned: 'This piece was returned to its maker. If it is sold here again, it gets a new serial.',
    undelivered:
      'Its parcel went back to the workshop. If the piece is sold here again, it gets a new serial.',
    lost: 'The parcel with this piece was reported lost on its way. If you have the piece, please tell us.',
  },
  void: {
    title: 'This serial is void',
    text: 'The piece that it was meant for was never sent, so this card vouches for nothing.',
  },
  facts: {
    by: 'Made by',
    craft: 'Craft',
    place: 'Made in',
    materials: 'Made from',
    madeOn: 'Finished',
    sentOn: 'Left the workshop',
    toOrder: 'Made to order',
    stated: (when: string) => `${when}, as its maker states`,
    unstated: 'Its maker has not said when',
  },
  listingPhoto: 'The photo from its listing. Pieces made by hand differ a little.',
  source: 'This record holds what the maker told us. The market has not inspected the piece.',
  amended: (day: string) => `The maker last changed it on ${day}, after sending the piece.`,
  ownMaking: 'The making of this piece',
  ofOrder: { title: 'Serials and provenance', none: 'No serials were issued for this parcel.' },
  card: {
    by: 'Made by hand by',
    scan: 'Scan for its story',
    orType: (address: string) => `or type the serial at ${address}`,
    code: (serial: string) => `QR code of ${serial}`,
  },
};
