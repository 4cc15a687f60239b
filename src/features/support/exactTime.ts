const inIndia = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium', timeZone: 'Asia/Kolkata' });

/** `14:05:09` */
export const exactTime = (moment: string): string => inIndia.format(new Date(moment));
