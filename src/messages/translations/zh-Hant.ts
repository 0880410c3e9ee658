// Joins the areas of the Traditional Chinese catalogue, so that the build puts them in one chunk.

import { joinAreas } from '../join-areas';
import banker from './zh-Hant/banker.json';
import common from './zh-Hant/common.json';
import data from './zh-Hant/data.json';
import deal from './zh-Hant/deal.json';
import dialogs from './zh-Hant/dialogs.json';
import home from './zh-Hant/home.json';
import hosting from './zh-Hant/hosting.json';
import learning from './zh-Hant/learning.json';
import maths from './zh-Hant/maths.json';
import mathsDisplay from './zh-Hant/maths-display.json';
import mathsEveryday from './zh-Hant/maths-everyday.json';
import mathsFurther from './zh-Hant/maths-further.json';
import menus from './zh-Hant/menus.json';
import millionaire from './zh-Hant/millionaire.json';
import packImport from './zh-Hant/pack-import.json';
import packs from './zh-Hant/packs.json';
import pictures from './zh-Hant/pictures.json';
import quickFire from './zh-Hant/quick-fire.json';
import results from './zh-Hant/results.json';
import speech from './zh-Hant/speech.json';
import worksheets from './zh-Hant/worksheets.json';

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
