import { Alert, Button, Link, Stack } from '@mui/material';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { referenceOf } from '../../../contract/references';
import type { FailedRequest, Snapshot } from '../../../contract/wire/support';
import { Panel } from '../../components/Panel';
import { problems } from '../../lib/i18n/problems';
import { saveFile } from '../../lib/saveFile';
import { thisBuild } from './build';
import { exactTime } from './exactTime';
import { Moments } from './Moments';
import { devToolsFile } from './replay';
import { SnapshotFacts } from './SnapshotFacts';
import { timelineOf } from './timeline';

const says = problems.snapshot;

function Failure({ at, request, status, code, requestId }: FailedRequest): ReactElement {
  const reference = status >= 500 && referenceOf(requestId);
  return (
    <li>
      {exactTime(at)} · <code>{request}</code> · {status === 0 ? says.noAnswer : `${status} ${code}`}
      {reference && (
        <>
          {' · '}
          <Link underline="always" href={`/admin/errors?search=${encodeURIComponent(reference)}`}>
            {reference}
          </Link>
        </>
      )}
      <Stack sx={{ color: 'text.secondary' }}>{requestId}</Stack>
    </li>
  );
}

export function SnapshotSheet({ snapshot, ticket }: { snapshot: Snapshot; ticket: string }): ReactElement {
  const name = `Karigar ${ticket}`;
  const [timeline] = useState(() => timelineOf(snapshot, name));
  const download = () =>
    saveFile(`${ticket}.json`, new Blob([devToolsFile(snapshot)], { type: 'application/json' }));
  const failures = (
    <Stack component="ol" spacing={1} sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {snapshot.failures.map((failure, at) => (
        <Failure key={at} {...failure} />
      ))}
    </Stack>
  );
  const caveat = timeline.isReplayed ? snapshot.build !== thisBuild() && says.otherBuild : says.notReplayed;
  return (
    <Stack spacing={2}>
      <Panel
        title={says.visit}
        text={says.inDevTools(name)}
        action={
          <Button variant="outlined" startIcon={<Download size={16} />} onClick={download}>
            {says.download}
          </Button>
        }
      >
        <SnapshotFacts snapshot={snapshot} failures={failures} />
        {caveat && (
          <Alert severity="info" role="note">
            {caveat}
          </Alert>
        )}
      </Panel>
      <Moments timeline={timeline} state={snapshot.state} />
    </Stack>
  );
}
