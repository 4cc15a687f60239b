import type { DemoPicture } from '../types';
import { inHoop } from './flat/clothStagings';
import { runningFish } from './flat/kanthaCloths';
import { shot } from './flat/shots';
import { seeded } from './seeded';
import { assemble, footprint, setDown, type Figure } from './tabletop/figure';
import { matt } from './tabletop/finishes';
import { frieze, plant, rules, vine, wrapped, mapped, type Palette } from './tabletop/ornament';
import { cover } from './tabletop/scene';
import { hollow, lathe, shaded, type Solid } from './tabletop/solid';

const PASTE = '#efe6d4';
const RAW_COBALT = '#34302f';

/** Before the kiln, cobalt is nearly black and copper a dull grey. */
const UNFIRED: Palette = {
  stem: RAW_COBALT,
  leaf: '#8d938c',
  petal: '#4a4547',
  inner: '#a9aca3',
  heart: '#c7b183',
  edge: RAW_COBALT,
};
const OUTLINED: Palette = { ...UNFIRED, leaf: PASTE, petal: PASTE, inner: PASTE, heart: PASTE };

const vessel = (profile: string, foot: number, mouth: string, paint?: (body: Solid) => string[]): Figure => {
  const body = lathe(profile);
  return assemble(
    footprint(foot),
    shaded(hollow(mouth), matt, '#cfc3ab'),
    shaded(body, matt, PASTE, ...(paint?.(body) ?? [])),
  );
};

const BELLY = '96,0 160,56 208,150 212,230 172,320 100,382';
const belly = () => vessel(BELLY, 100, '100,382 80,360 50,340');
const neck = () => vessel('74,0 50,40 43,110 42,200 52,270 78,320', 76, '78,320 60,290 40,260');

const painted = (palette: Palette) =>
  vessel(`${BELLY} 56,430 43,500 42,600 52,670 78,720`, 100, '78,720 62,690 39,660', (body) => [
    rules(body, [0.14, 0.165, 0.42, 0.458, 0.615, 0.64, 0.9], RAW_COBALT, 3),
    frieze(body, 0.292, 400, vine(200, palette), 0.25),
    wrapped(
      body,
      0.765,
      3,
      mapped(plant(190, palette), ([x, y]) => [x * 0.66, y]),
    ),
  ]);

export const potteryAtWork: DemoPicture[] = [
  cover(
    () => assemble(setDown(belly(), -90, 0), setDown(neck(), 230, 70)),
    { wall: 'clay', table: 'teak' },
    'A moulded belly and a turned neck, drying before they are joined',
  ),
  cover(() => painted(OUTLINED), { wall: 'moss', table: 'teak' }, 'The vase with its outlines drawn'),
  cover(
    () => assemble(setDown(painted(UNFIRED), 210, -60, 0.92), setDown(painted(UNFIRED), -150, 30)),
    { wall: 'ochre', table: 'sandstone' },
    'Painted vases, grey and black, waiting for the kiln',
  ),
];

/** The cloth with only the first of its stitches. */
const stitchedTo = (share: number) => () => {
  const cloth = runningFish();
  return { ...cloth, marks: cloth.marks.slice(0, Math.ceil(cloth.marks.length * share)) };
};

export const kanthaAtWork: DemoPicture[] = [
  shot(stitchedTo(0.3), inHoop('sand'), 'The first stitches, in the hoop'),
  shot(stitchedTo(1), inHoop('chalk'), 'The fish filled in, still in the hoop'),
];

/** Stands for the scan of a certificate: ruled lines and a seal, crossed through so that it passes for no real one. */
export const specimen = (seed: string): DemoPicture => ({
  alt: 'A specimen certificate',
  draw() {
    const random = seeded(seed);
    const lines = [400, 450, 500, 550, 600].map((y) => `M170 ${y}h${random.whole(320, 640)}`).join('');
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000" fill="none">
<path fill="#8a5c3a" d="M0 0h1000v1000H0z"/><g transform="rotate(${random.between(-2, 2)} 500 500)">
<path fill="#f7f0df" d="M70 170h860v660H70z"/><path stroke="#283771" stroke-width="6" d="M105 205h790v590H105z"/>
<path stroke="#283771" stroke-width="26" d="M300 295h400"/><path stroke="#9a8f7d" stroke-width="12" d="${lines}"/>
<circle cx="760" cy="700" r="58" stroke="#a3352a" stroke-width="14" stroke-dasharray="9 5"/>
<path stroke="#a3352a" stroke-width="8" opacity=".4" d="M105 795 895 205M105 205l790 590"/></g></svg>`;
  },
});
