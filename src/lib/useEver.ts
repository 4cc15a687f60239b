import { useState } from 'react';

/** True from the first time that `isSo` is. A lazy dialog mounts then, and stays so that it can slide away. */
export function useEver(isSo: boolean): boolean {
  const [wasSo, setWasSo] = useState(isSo);
  if (isSo && !wasSo) setWasSo(true);
  return isSo || wasSo;
}
