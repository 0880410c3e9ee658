// Joins the areas of the Simplified Chinese catalogue, so that the build puts them in one chunk.

import { joinAreas } from '../join-areas';
import banker from './zh-Hans/banker.json';
import classes from './zh-Hans/classes.json';
import classReport from './zh-Hans/class-report.json';
import common from './zh-Hans/common.json';
import data from './zh-Hans/data.json';
import deal from './zh-Hans/deal.json';
import dealLesson from './zh-Hans/deal-lesson.json';
import dialogs from './zh-Hans/dialogs.json';
import doubleBill from './zh-Hans/double-bill.json';
import eventLook from './zh-Hans/event-look.json';
import home from './zh-Hans/home.json';
import hostConsole from './zh-Hans/host-console.json';
import hosting from './zh-Hans/hosting.json';
import hostSetup from './zh-Hans/host-setup.json';
import learning from './zh-Hans/learning.json';
import maths from './zh-Hans/maths.json';
import mathsDisplay from './zh-Hans/maths-display.json';
import mathsEveryday from './zh-Hans/maths-everyday.json';
import mathsFurther from './zh-Hans/maths-further.json';
import menus from './zh-Hans/menus.json';
import millionaire from './zh-Hans/millionaire.json';
import night from './zh-Hans/night.json';
import packImport from './zh-Hans/pack-import.json';
import packs from './zh-Hans/packs.json';
import phones from './zh-Hans/phones.json';
import pictures from './zh-Hans/pictures.json';
import quickFire from './zh-Hans/quick-fire.json';
import quiz from './zh-Hans/quiz.json';
import results from './zh-Hans/results.json';
import showReport from './zh-Hans/show-report.json';
import speech from './zh-Hans/speech.json';
import studio from './zh-Hans/studio.json';
import worksheets from './zh-Hans/worksheets.json';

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
