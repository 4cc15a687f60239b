import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { Snapshot } from '../../../contract/wire/support';
import { FactList } from '../../components/FactList';
import { problems } from '../../lib/i18n/problems';

const says = problems.facts;

export function SnapshotFacts({
  snapshot,
  failures,
}: {
  snapshot: Snapshot;
  failures: ReactNode;
}): ReactElement {
  return (
    <Box sx={{ typography: 'body2', overflowWrap: 'anywhere' }}>
      <FactList
        facts={[
          [says.route, snapshot.route],
          [says.crash, snapshot.crash],
          [says.steps, says.stepCount(snapshot.steps.length)],
          [says.failures, snapshot.failures.length > 0 ? failures : says.none],
          [says.build, snapshot.build],
          [says.browser, snapshot.browser],
        ]}
      />
    </Box>
  );
}
