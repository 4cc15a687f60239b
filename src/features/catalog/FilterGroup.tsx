import { Box, Checkbox, FormControlLabel, Radio, RadioGroup, styled, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Disclosure } from '../../components/Disclosure';

export function FilterGroup({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const summary = (
    <Typography variant="subtitle2" component="span">
      {title}
    </Typography>
  );
  return (
    <Disclosure open aria-label={title} summary={summary}>
      <Box sx={{ mt: -0.75, mb: -0.75 }}>{children}</Box>
    </Disclosure>
  );
}

const Row = styled(FormControlLabel)(({ theme }) => ({
  display: 'flex',
  minHeight: 44,
  marginInline: theme.spacing(-1),
  paddingRight: theme.spacing(1),
  borderRadius: theme.shape.borderRadius,
  [theme.breakpoints.up('lg')]: { minHeight: 32 },
  '&:hover:not(.Mui-disabled)': { backgroundColor: theme.vars.palette.background.sunken },
  '& > .MuiButtonBase-root': { padding: 4, marginInline: 2 },
  '& > .MuiFormControlLabel-label': {
    ...theme.typography.body2,
    display: 'flex',
    flex: 1,
    minWidth: 0,
    gap: theme.spacing(1),
    paddingLeft: 2,
    justifyContent: 'space-between',
    alignItems: 'center',
  },
}));

export interface Option {
  value: string;
  label: string;
  count?: number;
}

const wordsOf = ({ label, count }: Omit<Option, 'value'>): ReactElement => (
  <>
    <Box component="span" sx={{ minWidth: 0 }}>
      {label}
    </Box>{' '}
    <Typography variant="caption" component="span" color="textSecondary" sx={{ flexShrink: 0 }}>
      {count?.toLocaleString('en-IN')}
    </Typography>
  </>
);

interface TickProps extends Omit<Option, 'value'> {
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Tick({ isOn, onChange, ...option }: TickProps): ReactElement {
  return (
    <Row
      label={wordsOf(option)}
      control={<Checkbox size="small" checked={isOn} onChange={(_event, next) => onChange(next)} />}
    />
  );
}

interface OneOfProps {
  /** The choice that takes the filter off. */
  any: Option;
  options: Option[];
  chosen: string;
  onChoose(value: string): void;
}

/** An option that would leave nothing is not offered. */
export function OneOfFilter({ any, options, chosen, onChoose }: OneOfProps): ReactElement {
  const offered = options.filter(({ value, count }) => count !== 0 || value === chosen);
  return (
    <RadioGroup value={chosen} onChange={(_event, value) => onChoose(value)}>
      {[any, ...offered].map((option) => (
        <Row
          key={option.value}
          value={option.value}
          label={wordsOf(option)}
          control={<Radio size="small" />}
        />
      ))}
    </RadioGroup>
  );
}
