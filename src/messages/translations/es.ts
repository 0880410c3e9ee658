// Joins the areas of the Spanish catalogue, so that the build puts them in one chunk.

import { joinAreas } from '../join-areas';
import banker from './es/banker.json';
import common from './es/common.json';
import data from './es/data.json';
import deal from './es/deal.json';
import dialogs from './es/dialogs.json';
import home from './es/home.json';
import hosting from './es/hosting.json';
import learning from './es/learning.json';
import maths from './es/maths.json';
import mathsDisplay from './es/maths-display.json';
import mathsEveryday from './es/maths-everyday.json';
import mathsFurther from './es/maths-further.json';
import menus from './es/menus.json';
import millionaire from './es/millionaire.json';
import packImport from './es/pack-import.json';
import packs from './es/packs.json';
import pictures from './es/pictures.json';
import quickFire from './es/quick-fire.json';
import results from './es/results.json';
import speech from './es/speech.json';
import worksheets from './es/worksheets.json';

export default joinAreas(
  banker,
  common,
  data,
  deal,
  dialogs,
  home,
  hosting,
  learning,
  maths,
  mathsDisplay,
  mathsEveryday,
  mathsFurther,
  menus,
  millionaire,
  packImport,
  packs,
  pictures,
  quickFire,
  results,
  speech,
  worksheets,
);
