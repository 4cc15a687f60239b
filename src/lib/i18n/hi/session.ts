import type * as english from '../en/session';

export const session: typeof english.session = {
  session: {
    signIn: 'साइन इन',
    signOut: 'साइन आउट',
    signedOut: 'साइन आउट हो गया',
    signOutFailed: 'साइन आउट नहीं हो पाया',
    sessionEnded: 'आपके साइन इन का समय खत्म हो गया। कृपया फिर से साइन इन करें।',
    confirmItIsYou: 'यह आप ही हैं, यह पक्का करने के लिए कृपया फिर से साइन इन करें',
    tooManyTries: 'बहुत बार कोशिश हो चुकी है। कृपया एक मिनट रुकें।',
    artisansEntrance: 'कारीगर साइन इन',
  },
};
