export const session = {
  session: {
    signIn: 'Sign in',
    signOut: 'Sign out',
    signedOut: 'Signed out successfully',
    signOutFailed: 'Sign out failed',
    sessionEnded: 'Your session has ended. Please sign in again.',
    confirmItIsYou: 'Please sign in again, to confirm that it is you',
    tooManyTries: 'Too many tries. Please wait a minute.',
    artisansEntrance: 'Artisan sign-in',
  },
};
