import { Box, Paper, Typography } from '@mui/material';
import {
  useEffect,
  useId,
  useImperativeHandle,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type Ref,
} from 'react';
import { t } from '../../lib/i18n/t';
import { useOptions, type Choices } from './useOptions';

const says = t.search;

/** What the box must tell a screen reader, while there is a list. */
export interface Shown {
  'aria-controls': string;
  'aria-activedescendant'?: string;
}

export interface SuggestionsProps extends Choices {
  words: string;
  onShow(shown: Shown | undefined): void;
  /** The focus stays in the box, which passes its keys on. */
  keys: Ref<(event: KeyboardEvent) => void>;
}

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The listbox of the header's search. */
export default function Suggestions({
  words,
  onShow,
  keys,
  ...choices
}: SuggestionsProps): ReactElement | null {
  const listId = useId();
  const { options, pieces } = useOptions(words, choices);
  // Held by its key, so that a late answer cannot put another piece under the highlight.
  const [marked, setMarked] = useState<{ words: string; key?: string }>();
  const at = options.findIndex(({ key }) => marked?.words === words && marked.key === key);
  const isShown = options.length > 0;
  const activeId = at < 0 ? undefined : `${listId}-${at}`;

  useEffect(() => {
    if (!isShown) return undefined;
    onShow({ 'aria-controls': listId, 'aria-activedescendant': activeId });
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
    return () => onShow(undefined);
  }, [isShown, listId, activeId, onShow]);

  useImperativeHandle(keys, () => (event) => {
    const step = STEPS[event.key];
    if (step && isShown) {
      event.preventDefault();
      // Past either end lies the box itself.
      const places = options.length + 1;
      setMarked({ words, key: options[((at + 1 + step + places) % places) - 1]?.key });
    } else if (event.key === 'Enter' && at >= 0) {
      event.preventDefault();
      options[at]?.choose();
    } else if (['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(event.key)) {
      setMarked(undefined);
    }
  });

  if (!isShown) return null;
  return (
    <Paper
      variant="outlined"
      // A press must not take the focus from the box, which would close the list before the click.
      onMouseDown={(event) => event.preventDefault()}
      sx={{ position: 'absolute', inset: 'calc(100% + 8px) 0 auto', zIndex: 'modal', p: 1, boxShadow: 6 }}
    >
      <Typography role="status" variant="body2" color="textSecondary" sx={{ px: 1, pb: 0.5 }}>
        {words ? says.suggested(pieces) : says.recent}
      </Typography>
      <Box
        id={listId}
        role="listbox"
        aria-label={words ? says.suggestions : says.recent}
        sx={{ maxHeight: 'calc(100dvh - 260px)', overflowY: 'auto' }}
      >
        {options.map(({ key, content, choose }, index) => (
          <Box
            key={key}
            id={`${listId}-${index}`}
            role="option"
            aria-selected={index === at}
            onClick={choose}
            sx={{
              ...{ display: 'flex', alignItems: 'center', gap: 1.5, minHeight: 44, px: 1, py: 0.75 },
              ...{ borderRadius: 1, cursor: 'pointer', outlineOffset: -2 },
              '&:hover': { bgcolor: 'action.hover' },
              '&[aria-selected=true]': { bgcolor: 'action.hover', outline: 2, outlineColor: 'primary.main' },
            }}
          >
            {content}
          </Box>
        ))}
      </Box>
    </Paper>
  );
}
