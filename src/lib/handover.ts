import { HANDOVER_ID, type Handover } from '../../contract/drawing';

/** Null unless the server has drawn this page. */
export const readHandover = (): Handover | null =>
  JSON.parse(document.getElementById(HANDOVER_ID)?.textContent ?? 'null') as Handover | null;
