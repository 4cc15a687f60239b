import type { stages as english } from '../en/stages';

export const stages: typeof english = {
  stages: {
    piece: 'फ़रमाइश पर बनी',
    names: { deposit: 'एडवांस', balance: 'बाकी रकम' },
    forOrder: (stage, number) => `ऑर्डर ${number}: ${stage}`,
    steps: {
      quoted: 'कोटेशन आया',
      expired: 'समय निकल गया',
      withdrawn: 'वापस लिया',
      declined: 'मना किया',
      deposit_due: 'एडवांस बाकी',
      waiting: 'कतार में',
      making: 'बन रही है',
      shown: 'मंज़ूरी बाकी',
      balance_due: 'भुगतान बाकी',
      to_ship: 'भेजने को तैयार',
      shipped: 'भेज दी गई',
      delivered: 'पहुँच गई',
      undone: 'खत्म',
    },
    unpaid: (deposit, balance) => `शुरू में ${deposit}, और मंज़ूरी पर ${balance}`,
    begun: (deposit, balance) => `${deposit} जमा हैं, और ${balance} मंज़ूरी पर देने हैं`,
    paid: (deposit, balance) => `दो किस्तों में भुगतान हुआ: ${deposit} और ${balance}`,
    kept: (deposit) => `${deposit} का एडवांस किए गए काम का मेहनताना है`,
    open: 'फ़रमाइश खोलें',
    payBalance: (amount) => `बाकी ${amount} चुकाएँ`,
    held: (time) => `कारीगर के काम के दिन ${time} तक आपके लिए रुके हैं।`,
    reopens: 'कोई भुगतान नहीं हुआ है। कोटेशन का समय रहते आप इसे फिर स्वीकार कर सकते हैं।',
    forfeits: (deposit, back) =>
      `काम शुरू हो चुका है, इसलिए ${deposit} का एडवांस कारीगर के पास रहेगा। ${back ? `${back} आपको वापस मिलेंगे।` : 'और कुछ नहीं देना है।'}`,
    paidOnline: (amount) => `अब तक ${amount} मिले`,
  },
};
