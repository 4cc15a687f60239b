import type { FastifyInstance, FastifyRequest } from 'fastify';
import { STAFF } from '../../../contract/roles';
import type { Context } from '../../context';
import { recordAct, type Act } from './audit';
import { findSubject, type SubjectKind } from './subjects';
import { isOwnAffair, WORDINGS, type Sent } from './wording';

/** Looks the subject up before the act, which may rename or delete it. */
async function actOf(ctx: Context, request: FastifyRequest): Promise<((answer: unknown) => Act) | undefined> {
  const { actor, viewer, method } = request;
  if (!actor || !STAFF.includes(actor.role) || ['GET', 'HEAD'].includes(method)) return undefined;
  const route = `${method} ${request.routeOptions.url?.replace(/^\/api/, '')}`;
  const studioId = viewer?.id === actor.id ? undefined : viewer?.id;
  if (!studioId && isOwnAffair(route)) return undefined;

  // A part without a schema arrives unchecked, and could name another subject than the one acted on.
  const { schema } = request.routeOptions;
  const sent: Sent = {
    ...(schema?.querystring ? (request.query as Sent) : {}),
    ...(schema?.body ? (request.body as Sent) : {}),
    ...(request.params as Sent),
  };
  const wording = WORDINGS[route];
  const kind = wording?.of === 'named' ? (sent.of as SubjectKind) : wording?.of;
  const subject = kind && (await findSubject(ctx, kind, String(sent.orderId ?? sent.id)));
  return (answer) => ({
    actorId: actor.id,
    studioId,
    personId: subject?.personId,
    path: subject?.path,
    deed: wording?.deed(subject?.name ?? `a ${kind}`, sent, answer) ?? `called ${route}`,
    reason: typeof sent.reason === 'string' ? sent.reason : '',
  });
}

/** Records every change that staff make, on any route, before its answer leaves. One without a wording is named. */
export function auditActs(api: FastifyInstance, ctx: Context): void {
  const begun = new WeakMap<FastifyRequest, (answer: unknown) => Act>();

  api.addHook('preHandler', async (request) => {
    const act = await actOf(ctx, request);
    if (act) begun.set(request, act);
  });

  api.addHook('onSend', async (request, { statusCode }, answer) => {
    const act = statusCode < 300 && begun.get(request)?.(answer);
    // The act stands by now. An error would make its author repeat it, and a refund must not be repeated.
    if (act)
      await recordAct(ctx, act).catch((err: unknown) => {
        const { actorId, studioId, personId } = act;
        request.log.error({ err, actorId, studioId, personId }, 'could not write the audit log');
      });
    return answer;
  });
}
