/** Every uploaded picture is served at these widths, as `/api/images/{file}?w=480`. */
export const PICTURE_WIDTHS = [160, 480, 720, 1600] as const;
export type PictureWidth = (typeof PICTURE_WIDTHS)[number];

export const MAX_PICTURE_BYTES = 25 * 1024 * 1024;
export const MAX_PICTURE_PIXELS = 110_000_000;
