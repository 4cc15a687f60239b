import { Box } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Disclosure } from '../../components/Disclosure';

/** A row that opens on data. That can be large, so it is written out only then. */
export function Json({
  summary,
  label,
  data,
}: {
  summary: ReactNode;
  label: string;
  data: unknown;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <Disclosure summary={summary} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      {isOpen && (
        <Box
          component="pre"
          role="group"
          aria-label={label}
          tabIndex={0}
          sx={{
            m: 0,
            p: 1.5,
            maxHeight: 320,
            overflow: 'auto',
            whiteSpace: 'pre-wrap',
            overflowWrap: 'anywhere',
            borderRadius: 1,
            bgcolor: 'background.sunken',
            fontSize: 12,
          }}
        >
          {JSON.stringify(data, null, 2)}
        </Box>
      )}
    </Disclosure>
  );
}
