// The English catalogue: every sentence that the app says, in ICU MessageFormat, with a file for each area in `en/`.
// Each message is a whole sentence or label, so that another language can order the words in its own way. The types of
// the ids and arguments come from these texts (see message.ts), so a wrong id or argument does not compile.
//
// A branch of a plural must contain a space or a `#`. Otherwise the types take its text for an argument.

import { bankerEn } from './en/banker';
import { classesEn } from './en/classes';
import { classReportEn } from './en/class-report';
import { commonEn } from './en/common';
import { dataEn } from './en/data';
import { dealEn } from './en/deal';
import { dealLessonEn } from './en/deal-lesson';
import { dialogsEn } from './en/dialogs';
import { doubleBillEn } from './en/double-bill';
import { eventLookEn } from './en/event-look';
import { homeEn } from './en/home';
import { hostConsoleEn } from './en/host-console';
import { hostingEn } from './en/hosting';
import { hostSetupEn } from './en/host-setup';
import { learningEn } from './en/learning';
import { mathsDisplayEn } from './en/maths-display';
import { menusEn } from './en/menus';
import { millionaireEn } from './en/millionaire';
import { nightEn } from './en/night';
import { packImportEn } from './en/pack-import';
import { packsEn } from './en/packs';
import { phonesEn } from './en/phones';
import { picturesEn } from './en/pictures';
import { quickFireEn } from './en/quick-fire';
import { quizEn } from './en/quiz';
import { resultsEn } from './en/results';
import { showReportEn } from './en/show-report';
import { speechEn } from './en/speech';
import { studioEn } from './en/studio';
import { worksheetsEn } from './en/worksheets';
import { joinAreas } from './join-areas';

/** Every area except those in `phrases-en.ts`, whose ids the engine uses without types. A test checks that no id is in two areas. */
export const en = joinAreas(
  bankerEn,
  classesEn,
  classReportEn,
  commonEn,
  dataEn,
  dealEn,
  dealLessonEn,
  dialogsEn,
  doubleBillEn,
  eventLookEn,
  homeEn,
  hostConsoleEn,
  hostingEn,
  hostSetupEn,
  learningEn,
  mathsDisplayEn,
  menusEn,
  millionaireEn,
  nightEn,
  packImportEn,
  packsEn,
  phonesEn,
  picturesEn,
  quickFireEn,
  quizEn,
  resultsEn,
  showReportEn,
  speechEn,
  studioEn,
  worksheetsEn,
);
