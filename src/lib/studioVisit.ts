const KEY = 'karigar:studioVisit';

const STUDIO_PAGE =
  /^\/(artisan-dashboard|seller-dashboard|artisan\/(certificates|earnings|products|offers|orders|reviews|profile))(\/|$)/;

/** The member whose studio an admin is working in. It belongs to one tab, and to the admin who began it. */
export const studioVisit = {
  begin(adminId: string, artisanId: string): void {
    sessionStorage.setItem(KEY, `${adminId} ${artisanId}`);
  },

  /** On any other page, an admin acts as themselves. */
  hostOf(userId: string | undefined): string | undefined {
    const [adminId, artisanId] = sessionStorage.getItem(KEY)?.split(' ') ?? [];
    return adminId === userId && STUDIO_PAGE.test(window.location.pathname) ? artisanId : undefined;
  },
};
