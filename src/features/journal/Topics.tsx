import { Chip, Skeleton, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useListPostCategoriesQuery, useListPostTagsQuery } from '../../api/journal';
import { Section } from '../../components/Section';
import { journal } from '../../lib/i18n/journal';
import { t } from '../../lib/i18n/t';
import { useUrlState } from '../../lib/url';

const row = { direction: 'row', spacing: 1, sx: { flexWrap: 'wrap', alignItems: 'center' } } as const;

export function CategoryChips(): ReactElement {
  const url = useUrlState();
  const { data, isLoading } = useListPostCategoriesQuery();
  const tag = url.get('tag');
  const removeTag = () => url.set({ tag: undefined });
  const chip = (category: string | undefined, label: string) => {
    const isChosen = category?.toLowerCase() === url.get('category')?.toLowerCase();
    return (
      <Chip
        key={label}
        label={label}
        aria-pressed={isChosen}
        color={isChosen ? 'primary' : 'default'}
        variant={isChosen ? 'filled' : 'outlined'}
        onClick={() => url.set({ category })}
      />
    );
  };
  return (
    <Stack role="group" aria-label={journal.categories} {...row}>
      {chip(undefined, journal.all)}
      {isLoading && <Skeleton variant="rounded" width={240} height={32} />}
      {data?.items.map(({ name, count }) => chip(name, t.withCount(name, count)))}
      {tag && <Chip color="secondary" label={journal.tagged(tag)} onClick={removeTag} onDelete={removeTag} />}
    </Stack>
  );
}

/** Each leads to the journal's posts with that tag. */
export function TagLinks({ tags }: { tags: { name: string; count?: number }[] }): ReactElement {
  return (
    <Stack role="group" aria-label={journal.tags} {...row}>
      {tags.map(({ name, count }) => (
        <Chip
          key={name}
          clickable
          component={Link}
          to={`/blog?${new URLSearchParams({ tag: name })}`}
          label={count ? t.withCount(name, count) : name}
          onClick={() => window.scrollTo(0, 0)}
          sx={{ bgcolor: 'background.sunken', fontWeight: 500 }}
        />
      ))}
    </Stack>
  );
}

const COMMONEST = 40;

export function AllTags(): ReactElement | null {
  const tags = useListPostTagsQuery().data?.items.slice(0, COMMONEST);
  if (!tags?.length) return null;
  return (
    <Section title={journal.byTag}>
      <TagLinks tags={tags} />
    </Section>
  );
}
