import { Button, Stack, Typography } from '@mui/material';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Notice } from '../components/Notice';
import { OperatorCard } from '../components/OperatorCard';
import { TitledPage } from '../components/Page';
import { ProblemButton } from '../components/ProblemButton';
import { SearchField } from '../components/SearchField';
import { Answers } from '../features/information/Answers';
import { Part, WithContents } from '../features/information/Contents';
import { findAnswers } from '../features/information/findAnswers';
import { help } from '../lib/i18n/help';
import { useUrlState } from '../lib/url';
import { useAnchor } from '../lib/useAnchor';

const everyAnswer = help.topics.flatMap(({ answers }) => answers);

function Found({ search }: { search: string }): ReactElement {
  const found = findAnswers(everyAnswer, search);
  return (
    <Stack spacing={1.5}>
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', justifyContent: 'space-between' }}>
        <Typography role="status" color="textSecondary" sx={{ minWidth: 0 }}>
          {help.found(found.length, search)}
        </Typography>
        <Button size="small" href="/help" sx={{ flexShrink: 0 }}>
          {help.showAll}
        </Button>
      </Stack>
      {found.length === 0 && <Notice icon={SearchX} title={help.none} text={help.noneHelp} />}
      <Answers key={search} answers={found} openId={found[0]?.id} />
    </Stack>
  );
}

export default function HelpPage(): ReactElement {
  const search = useUrlState().get('search');
  const anchor = useAnchor();
  return (
    <TitledPage title={help.title} lead={help.lead} width="lg">
      <SearchField label={help.search} sx={{ maxWidth: 520, mb: 4 }} />
      <WithContents entries={search ? [] : [...help.topics, help.contact]}>
        {search ? (
          <Found search={search} />
        ) : (
          help.topics.map(({ id, title, answers }) => (
            <Part key={id} id={id} title={title}>
              <Answers answers={answers} openId={anchor} />
            </Part>
          ))
        )}
        <Part {...help.contact}>
          <Typography>{help.contact.text}</Typography>
          <Stack direction="row" spacing={1.5} sx={{ mb: 1.5, flexWrap: 'wrap' }}>
            <Button variant="contained" href="/contact">
              {help.contact.write}
            </Button>
            <ProblemButton variant="outlined" />
          </Stack>
          <OperatorCard />
        </Part>
      </WithContents>
    </TitledPage>
  );
}
