import { loadProvider } from '../../lib/firebase/load';
import { loadInnerWords } from '../../lib/i18n/language';
import { builtIn } from './builtIn';
import type { Identity } from './identity';

export async function currentIdentity(): Promise<Identity> {
  const provider = await loadProvider();
  if (!provider) return builtIn;
  await loadInnerWords();
  return (await import(/* webpackChunkName: "firebase" */ './firebase')).withFirebase(provider);
}
