import type { ReactElement } from 'react';
import { LookUp } from '../features/provenance/LookUp';

export default function PieceLookUpPage(): ReactElement {
  return <LookUp />;
}
