export type Weight = 'A' | 'B' | 'C' | 'D';

/** Of the title; tags, craft and category; materials, and maker and place; the description. Heaviest first. */
export const FIELD_WEIGHTS: Weight[] = ['A', 'B', 'B', 'B', 'C', 'C', 'D'];

export const FIELD_WORTH: Record<Weight, number> = { A: 1, B: 0.6, C: 0.35, D: 0.1 };

export const FILLER_WORTH = 0.05;

/** Scores are compared in these steps, or a tie would be settled by how its sum was rounded. */
export const STEPS_OF_SCORE = 10_000;
