import type { Language } from '../../../contract/languages';
import type { Checklist, Finding } from '../../../contract/wire/doctor';
import type { Context } from '../../context';
import { address, admin, backup, demo, legal, tax } from './ownChecks';
import { gateway, mail, webhook } from './serviceChecks';
import type { Check } from './verdicts';

const CHECKS: Record<Finding['check'], Check> = {
  demo,
  admin,
  address,
  legal,
  tax,
  mail,
  gateway,
  webhook,
  backup,
};

/** What stands between this market and going live. It calls the mail server and the gateway, and sends nothing. */
export async function checklistOf(ctx: Context, language: Language): Promise<Checklist> {
  const findings = await Promise.all(
    (Object.keys(CHECKS) as Finding['check'][]).map(async (check) => {
      const { title, run } = CHECKS[check];
      const found = await run(ctx);
      return found
        ? [{ check, verdict: found.verdict, title: title[language], text: found.text[language] }]
        : [];
    }),
  );
  return { findings: findings.flat() };
}
