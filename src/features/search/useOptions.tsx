import { Box, Typography } from '@mui/material';
import { History, Search, X, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import type { Suggestion } from '../../../contract/wire/search';
import { useSuggestPiecesQuery } from '../../api/search';
import { Picture } from '../../components/Picture';
import { t } from '../../lib/i18n/t';
import { useAppDispatch, useAppSelector } from '../../lib/storeHooks';
import { useSettled } from '../../lib/useSettled';
import { searchesCleared, selectBrowsing } from '../preferences/preferencesSlice';

const says = t.search;

const PAUSE = 150;
const SHORTEST = 2;

export interface Option {
  key: string;
  content: ReactElement;
  choose(): void;
}

export interface Choices {
  onSearch(words: string): void;
  onPiece(id: string): void;
}

const line = (Icon: LucideIcon, text: string, color?: string): ReactElement => (
  <>
    <Box sx={{ width: 48, flex: 'none', display: 'grid', placeItems: 'center', color: 'text.secondary' }}>
      <Icon size={18} />
    </Box>
    <Typography noWrap color={color}>
      {text}
    </Typography>
  </>
);

const pieceLine = ({ image, title, maker, price }: Suggestion): ReactElement => (
  <>
    <Picture eager file={image} sizes="48px" sx={{ width: 48, flex: 'none' }} />
    <Box sx={{ flex: 1, minWidth: 0 }}>
      <Typography noWrap>{title}</Typography>
      <Typography noWrap variant="body2" color="textSecondary">
        {maker}
      </Typography>
    </Box>
    <Typography variant="subtitle2" component="span">
      {rupees(price)}
    </Typography>
  </>
);

/** Recent searches for an empty box, and else pieces. The last pieces stay while the next are on their way. */
export function useOptions(
  words: string,
  { onSearch, onPiece }: Choices,
): { options: Option[]; pieces: number } {
  const dispatch = useAppDispatch();
  const { searched } = useAppSelector(selectBrowsing);
  const asked = useSettled(words, PAUSE);
  const { data, isError } = useSuggestPiecesQuery(asked, { skip: asked.length < SHORTEST });

  if (!words) {
    const recent = searched.map((q) => ({
      key: `q ${q}`,
      content: line(History, q),
      choose: () => onSearch(q),
    }));
    const clear = {
      key: 'clear',
      content: line(X, says.clearRecent, 'textSecondary'),
      choose: () => dispatch(searchesCleared()),
    };
    return { options: recent.length > 0 ? [...recent, clear] : [], pieces: 0 };
  }

  const isCurrent = !isError && words.length >= SHORTEST && asked.length >= SHORTEST;
  const pieces = (isCurrent ? (data?.items ?? []) : []).map((piece) => ({
    key: piece.id,
    content: pieceLine(piece),
    choose: () => onPiece(piece.id),
  }));
  const all = {
    key: 'all',
    content: line(Search, says.searchFor(words), 'primary'),
    choose: () => onSearch(words),
  };
  return { options: pieces.length > 0 ? [...pieces, all] : [], pieces: pieces.length };
}
