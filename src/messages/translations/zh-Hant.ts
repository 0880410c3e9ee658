// Joins the areas of the Traditional Chinese catalogue, so that the build puts them in one chunk.

import { joinAreas } from '../join-areas';
import banker from './zh-Hant/banker.json';
import classes from './zh-Hant/classes.json';
import classReport from './zh-Hant/class-report.json';
import common from './zh-Hant/common.json';
import data from './zh-Hant/data.json';
import deal from './zh-Hant/deal.json';
import dealLesson from './zh-Hant/deal-lesson.json';
import dialogs from './zh-Hant/dialogs.json';
import doubleBill from './zh-Hant/double-bill.json';
import eventLook from './zh-Hant/event-look.json';
import home from './zh-Hant/home.json';
import hostConsole from './zh-Hant/host-console.json';
import hosting from './zh-Hant/hosting.json';
import hostSetup from './zh-Hant/host-setup.json';
import learning from './zh-Hant/learning.json';
import maths from './zh-Hant/maths.json';
import mathsDisplay from './zh-Hant/maths-display.json';
import mathsEveryday from './zh-Hant/maths-everyday.json';
import mathsFurther from './zh-Hant/maths-further.json';
import menus from './zh-Hant/menus.json';
import millionaire from './zh-Hant/millionaire.json';
import night from './zh-Hant/night.json';
import packImport from './zh-Hant/pack-import.json';
import packs from './zh-Hant/packs.json';
import phones from './zh-Hant/phones.json';
import pictures from './zh-Hant/pictures.json';
import quickFire from './zh-Hant/quick-fire.json';
import quiz from './zh-Hant/quiz.json';
import results from './zh-Hant/results.json';
import showReport from './zh-Hant/show-report.json';
import speech from './zh-Hant/speech.json';
import studio from './zh-Hant/studio.json';
import worksheets from './zh-Hant/worksheets.json';

export default joinAreas(
  banker,
  classes,
  classReport,
  common,
  data,
  deal,
  dealLesson,
  dialogs,
  doubleBill,
  eventLook,
  home,
  hostConsole,
  hosting,
  hostSetup,
  learning,
  maths,
  mathsDisplay,
  mathsEveryday,
  mathsFurther,
  menus,
  millionaire,
  night,
  packImport,
  packs,
  phones,
  pictures,
  quickFire,
  quiz,
  results,
  showReport,
  speech,
  studio,
  worksheets,
);
