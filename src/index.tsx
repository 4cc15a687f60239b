import './app/styleNonce';
import '@fontsource-variable/figtree/index.css';
import '@fontsource-variable/fraunces/opsz.css';
import '@fontsource-variable/noto-sans-devanagari/index.css';
import './app/theme/fonts.css';
import { readHandover } from './lib/handover';

const place = document.getElementById('root') ?? document.body;

const pause = () => new Promise((resume) => setTimeout(resume));

/** These modules are all in this file. Run at one go, they would hold a phone up for half a second. */
async function wake(): Promise<void> {
  await pause();
  await import(/* webpackMode: "eager", webpackExports: [] */ 'react-dom/client');
  await pause();
  await import(/* webpackMode: "eager", webpackExports: [] */ './app/store');
  await pause();
  await import(/* webpackMode: "eager", webpackExports: [] */ './app/theme/Themed');
  await pause();
  const { start, showUnloaded } = await import(/* webpackMode: "eager" */ './app/start');
  await start(place, readHandover()).catch((error: unknown) => {
    console.error(error);
    showUnloaded(place);
  });
}

void wake();
