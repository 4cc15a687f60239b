import type { dates as english } from '../en/dates';

export const dates: typeof english = {
  dates: {
    arrivesBy: 'कब तक पहुँचे',
    arrivesByDay: (day) => `${day} तक डिलीवरी`,
    arrivesByHelp: 'शादी या त्योहार के लिए: सिर्फ़ वही जो समय पर पहुँच सके।',
    notADay: 'आज से दो साल के भीतर की तारीख चुनें',
    batches: (size, days) =>
      `${size === 1 ? 'एक' : `${size} तक`} बनाने में काम के ${days} दिन लगते हैं। तारीख में पहले के ऑर्डर और छुट्टियाँ जुड़ी हैं।`,
    queued: 'तारीख में पहले के ऑर्डर और छुट्टियाँ जुड़ी हैं।',
    checking: 'तारीख निकाली जा रही है…',
    noDate: 'इतनी संख्या के लिए तारीख नहीं मिली',
  },
};
