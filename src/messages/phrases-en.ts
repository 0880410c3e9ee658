import { mathsEn } from './en/maths';
import { mathsEverydayEn } from './en/maths-everyday';
import { mathsFurtherEn } from './en/maths-further';
import { joinAreas } from './join-areas';

/** The areas of the English catalogue that hold the engine's phrases, one for each group of topics. */
export const phrasesEn = joinAreas(mathsEn, mathsEverydayEn, mathsFurtherEn);
