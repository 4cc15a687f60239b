import * as yup from 'yup';
import { isInherited, SNAPSHOT } from '../snapshots';
import { fields, list, moment, verbatim, whole, type Input } from './fields';
import { says, type Label } from './messages';
import { ticketRequest } from './tickets';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Staff's browsers run what a stranger sent through the reducers. */
const isReplayable = (value: unknown): boolean =>
  isObject(value)
    ? Object.values(value).every(isReplayable)
    : typeof value !== 'string' || !isInherited(value);

const isAction = (value: unknown): value is { type: string } =>
  isObject(value) && 'type' in value && typeof value.type === 'string';

const replayable = <Shape extends object>(check: (value: unknown) => value is Shape) =>
  yup
    .mixed(check)
    .label('Snapshot')
    .typeError(says.object)
    .required(says.required)
    .test('replayable', says.unreplayable, (value) => isReplayable(value));

const line = (label: Label, max: number) => verbatim(label, max).defined(says.required);

const at = moment();
const route = line('Route', 500);

const snapshot = fields({
  build: line('Build', 100),
  browser: line('Browser', 500),
  route,
  crash: line('Message', 2000),
  state: replayable(isObject),
  steps: list('Actions', SNAPSHOT.steps, fields({ action: replayable(isAction), route, at })).required(
    says.required,
  ),
  failures: list(
    'Failed requests',
    SNAPSHOT.failures,
    fields({
      request: route,
      status: whole('Status', 0, 999).required(says.required),
      code: line('Code', 100),
      requestId: line('Id', 100),
      at,
    }),
  ).required(says.required),
});

/** What the person types. */
export const problemRequest = ticketRequest.pick(['name', 'email', 'message']);
export type ProblemRequest = Input<typeof problemRequest>;

export const snapshotRequest = problemRequest.shape({ snapshot });
export type SnapshotRequest = Input<typeof snapshotRequest>;
