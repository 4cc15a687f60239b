import { Button } from '@mui/material';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDownloadDataMutation } from '../../api/personalData';
import { t } from '../../lib/i18n/inner';
import { useToast } from '../toast/useToast';

export function DownloadButton(): ReactElement {
  const { report } = useToast();
  const [download, { isLoading }] = useDownloadDataMutation();
  return (
    <Button
      variant="outlined"
      startIcon={<Download size={16} />}
      loading={isLoading}
      onClick={() => void report(download(), t.security.downloaded)}
    >
      {t.security.download}
    </Button>
  );
}
