// Joins the areas of the Spanish catalogue, so that the build puts them in one chunk.

import { joinAreas } from '../join-areas';
import banker from './es/banker.json';
import classes from './es/classes.json';
import classReport from './es/class-report.json';
import common from './es/common.json';
import data from './es/data.json';
import deal from './es/deal.json';
import dealLesson from './es/deal-lesson.json';
import dialogs from './es/dialogs.json';
import doubleBill from './es/double-bill.json';
import eventLook from './es/event-look.json';
import home from './es/home.json';
import hostConsole from './es/host-console.json';
import hosting from './es/hosting.json';
import hostSetup from './es/host-setup.json';
import learning from './es/learning.json';
import maths from './es/maths.json';
import mathsDisplay from './es/maths-display.json';
import mathsEveryday from './es/maths-everyday.json';
import mathsFurther from './es/maths-further.json';
import menus from './es/menus.json';
import millionaire from './es/millionaire.json';
import night from './es/night.json';
import packImport from './es/pack-import.json';
import packs from './es/packs.json';
import phones from './es/phones.json';
import pictures from './es/pictures.json';
import quickFire from './es/quick-fire.json';
import quiz from './es/quiz.json';
import results from './es/results.json';
import showReport from './es/show-report.json';
import speech from './es/speech.json';
import studio from './es/studio.json';
import worksheets from './es/worksheets.json';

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
