import { IconButton, Stack } from '@mui/material';
import { Search } from 'lucide-react';
import {
  lazy,
  Suspense,
  useLayoutEffect,
  useRef,
  useState,
  type FunctionComponent,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { useNavigate } from 'react-router-dom';
import { LIMITS } from '../../../contract/limits';
import { BareInput } from '../../components/BareInput';
import { searchMade } from '../../features/preferences/preferencesSlice';
import type { Shown, SuggestionsProps } from '../../features/search/Suggestions';
import { t } from '../../lib/i18n/t';
import { useAppDispatch } from '../../lib/storeHooks';
import { searchUrl, useUrlState } from '../../lib/url';

// If it cannot be fetched the box still searches, which is better than a reload in the middle of a word.
const Suggestions = lazy<FunctionComponent<SuggestionsProps>>(() =>
  import('../../features/search/Suggestions').catch(() => ({ default: () => null })),
);

export function SearchBox(): ReactElement {
  const navigate = useNavigate();
  const dispatch = useAppDispatch();
  const searched = useUrlState().get('q') ?? '';
  const [typed, setTyped] = useState({ after: searched, words: searched });
  if (typed.after !== searched) setTyped({ after: searched, words: searched });
  const [isOpen, setIsOpen] = useState(false);
  const [shown, setShown] = useState<Shown>();
  const listKeys = useRef<(event: KeyboardEvent) => void>(null);
  const box = useRef<HTMLInputElement>(null);
  // Keeps what was typed into the server's page before React took it over.
  useLayoutEffect(() => {
    const words = box.current?.value ?? '';
    setTyped((before) => (before.words === words ? before : { ...before, words }));
  }, []);

  function go(url: string, words: string): void {
    setIsOpen(false);
    setTyped({ after: searched, words });
    void navigate(url);
  }

  function search(words: string): void {
    if (words) dispatch(searchMade(words));
    go(searchUrl(words), words);
  }

  function onKeyDown(event: KeyboardEvent): void {
    // A Hindi keyboard uses the same keys to choose among its own words.
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown') setIsOpen(true);
    if (event.key === 'Escape' && shown) {
      // The browser would empty the box as well.
      event.preventDefault();
      setIsOpen(false);
    }
    listKeys.current?.(event);
  }

  return (
    <Stack
      component="form"
      role="search"
      action="/shop"
      direction="row"
      onSubmit={(event) => {
        event.preventDefault();
        search(typed.words.trim());
      }}
      sx={{
        gridArea: 'search',
        position: 'relative',
        pl: 2.5,
        pr: 0.5,
        border: 1,
        borderColor: 'action.disabled',
        borderRadius: 6,
        bgcolor: 'background.paper',
        '&:focus-within': { borderColor: 'primary.main', outline: 1, outlineColor: 'primary.main' },
      }}
    >
      <BareInput
        ref={box}
        name="q"
        type="search"
        autoComplete="off"
        placeholder={t.nav.searchHint}
        value={typed.words}
        onChange={(event) => {
          setTyped({ after: searched, words: event.target.value });
          setIsOpen(true);
        }}
        onFocus={() => setIsOpen(true)}
        onClick={() => setIsOpen(true)}
        onBlur={() => setIsOpen(false)}
        onKeyDown={onKeyDown}
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={Boolean(shown)}
        {...shown}
        aria-label={t.nav.searchHint}
        maxLength={LIMITS.search}
        sx={{ flex: 1 }}
      />
      <IconButton type="submit" color="primary" aria-label={t.nav.search}>
        <Search size={20} />
      </IconButton>
      {isOpen && (
        <Suspense>
          <Suggestions
            words={typed.words.trim()}
            keys={listKeys}
            onShow={setShown}
            onSearch={search}
            onPiece={(id) => go(`/product/${id}`, '')}
          />
        </Suspense>
      )}
    </Stack>
  );
}
