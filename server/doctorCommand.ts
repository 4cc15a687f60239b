import type { Finding } from '../contract/wire/doctor';
import { CannotStart } from './cannotStart';
import { onMarket } from './console';
import { checklistOf } from './modules/doctor/checklist';
import { checkKindOfMarket } from './modules/market/market';
import type { Settings } from './settings';

const MARKS: Record<Finding['verdict'], string> = { ready: 'ok', advice: 'advice', blocks: 'BLOCKS' };

/** Returns what to print, or throws it if anything blocks. */
export async function runDoctorCommand(settings: Settings): Promise<string> {
  const { findings } = await onMarket(settings, 'doctor', {}, async (ctx) => {
    await checkKindOfMarket(ctx);
    return checklistOf(ctx, 'en');
  });
  const lines = findings.map(
    ({ verdict, title, text }) => `${MARKS[verdict].padEnd(8)}${title.padEnd(18)}${text}`,
  );
  const blocking = findings.filter(({ verdict }) => verdict === 'blocks').length;
  if (blocking === 0) return [...lines, '', 'Nothing stands in the way of going live.'].join('\n');
  const things = blocking === 1 ? '1 thing stands' : `${blocking} things stand`;
  throw new CannotStart([...lines, '', `${things} in the way of going live.`].join('\n'));
}
