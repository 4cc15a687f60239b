import './app/styleNonce';
import '@fontsource-variable/figtree/index.css';
import '@fontsource-variable/fraunces/opsz.css';
import '@fontsource-variable/noto-sans-devanagari/index.css';
import './app/theme/fonts.css';
import { createRoot } from 'react-dom/client';
import { start } from './app/start';
import { Unloaded } from './app/Unloaded';
import { readHandover } from './lib/handover';

const place = document.getElementById('root') ?? document.body;

start(place, readHandover()).catch((error: unknown) => {
  console.error(error);
  createRoot(place).render(<Unloaded />);
  place.hidden = false;
});
