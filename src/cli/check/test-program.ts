import pLimit from 'p-limit';
import { classicQuestions } from '../../engine/questions/classic';
import type { RngName } from '../../engine/random-stream';
import { present } from '../../engine/result';
import { ANSWER_PROMPT, questionLines, SEED_PROMPT } from '../classic-screen';
import { Contestant, type Played } from './playing/program-driver';
import { byShortestInput, distinctFaults, type Finding, type Verdict } from './judging/fault';
import { screenFindings } from './judging/screen-diff';
import { stateWith } from './judging/judge';
import { learnQuestions } from './questions/learn-questions';
import { everyRoute, inputOf, MAIN_SEED, type Route } from './playing/test-cases';
import type { Runner } from './running/run';
import { onScreen } from './playing/terminal-text';
import { otherSeeds } from './questions/seeds';
import { detectStream, questionsFault, STREAMS } from './questions/detect-stream';
import { runFinding, Survey } from './test-session';
import { isSameQuestion } from './playing/parse-output';

export interface ExamineOptions {
  rng?: RngName;
  /** How many runs may go at once. */
  lanes?: number;
  /** Asked for the cause when the questions follow no known stream. */
  suspectGenerator?: () => string | undefined;
  onProgress?: (share: number) => void;
}

const WITHDRAW_AT_ONCE: Route = { seed: MAIN_SEED, actions: ['withdraw'], isLowerCase: false };

/** With no question to read there is nothing to play, only the failure or the text to report. */
function unplayable(opening: Played, rng: RngName | undefined): Finding {
  if (opening.failure) return runFinding(opening, WITHDRAW_AT_ONCE.actions);
  const screens = (rng ? [rng] : STREAMS).map((name) =>
    questionLines(stateWith(classicQuestions(MAIN_SEED, name))),
  );
  const lines = screens.find(([, sum]) => opening.output.includes(present(sum))) ?? present(screens[0]);
  const expected = [`${SEED_PROMPT}${MAIN_SEED}`, ...lines, ANSWER_PROMPT].join('\n');
  const finding = present(screenFindings(expected, onScreen(opening.output, [String(MAIN_SEED)]), false)[0]);
  return { ...finding, message: `${finding.message} No question can be read, so no rule was checked.` };
}

/** Plays every route against one program, and gives each of its faults once. */
export async function examine(runner: Runner, options: ExamineOptions = {}): Promise<Verdict> {
  const contestant = new Contestant(runner);
  const open = (): Promise<Played> =>
    contestant.play(WITHDRAW_AT_ONCE, classicQuestions(MAIN_SEED, 'libc++'));
  const opening = await open();
  const [first] = opening.turns;
  if (!first) {
    const sighting = { ...unplayable(opening, options.rng), input: inputOf(MAIN_SEED, opening.replies) };
    return { rng: options.rng ?? null, faults: distinctFaults([sighting]) };
  }

  const { questions, seen } = await learnQuestions(contestant, first);
  const own = questions.slice(0, seen);
  const detected = detectStream(own);
  const rng = options.rng ?? detected;
  // The clock changes too slowly for two runs to tell, so a second seed shows it instead.
  const another = detected
    ? null
    : await contestant.play({ ...WITHDRAW_AT_ONCE, seed: MAIN_SEED + 1 }, questions);
  const ignoresSeed =
    another !== null &&
    (isSameQuestion(first, another.turns[0]) || !isSameQuestion(first, (await open()).turns[0]));

  const survey = new Survey(contestant, rng ?? 'libc++', questions, ignoresSeed);
  const routes = everyRoute(otherSeeds(rng ?? 'libc++'));
  let done = 0;
  await pLimit(options.lanes ?? 1).map(routes, async (route) => {
    await survey.take(route);
    options.onProgress?.(++done / routes.length);
  });

  const [stray] = survey.strays.sort(byShortestInput);
  if (!stray) return { rng, faults: distinctFaults(survey.sightings) };
  const unseeded = ignoresSeed ? 'the generator is not seeded with the seed that was entered' : undefined;
  const suspicion = detected ? undefined : (unseeded ?? options.suspectGenerator?.());
  return { rng, faults: [questionsFault(stray, own, rng, suspicion), ...distinctFaults(survey.sightings)] };
}
