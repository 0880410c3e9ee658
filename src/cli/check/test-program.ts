import pLimit from 'p-limit';
import { classicQuestions } from '../../engine/questions/classic';
import type { RngName } from '../../engine/random-stream';
import { present } from '../../engine/result';
import { ANSWER_PROMPT, questionLines, SEED_PROMPT } from '../classic-screen';
import { ProgramDriver, type DrivenGame } from './playing/program-driver';
import { byShortestInput, distinctFaults, type GameFinding, type TestResult } from './judging/fault';
import { screenFindings } from './judging/screen-diff';
import { stateWith } from './judging/judge';
import { learnQuestions } from './questions/learn-questions';
import { allTestCases, inputOf, MAIN_SEED, type TestCase } from './playing/test-cases';
import type { ProgramRunner } from './running/run';
import { terminalText } from './playing/terminal-text';
import { otherSeeds } from './questions/seeds';
import { detectStream, questionsFault, STREAMS } from './questions/detect-stream';
import { runFinding, TestSession } from './test-session';
import { isSameQuestion } from './playing/parse-output';

export interface TestOptions {
  rng?: RngName;
  /** How many test cases may be played at once. */
  concurrency?: number;
  /** Suggests a cause when the program's questions match no known random stream. */
  suspectGenerator?: () => string | undefined;
  onProgress?: (share: number) => void;
}

const WITHDRAW_AT_ONCE: TestCase = { seed: MAIN_SEED, actions: ['withdraw'], isLowerCase: false };

/** The finding for a program whose first question cannot be read: how its run failed, or else how its text is wrong. */
function noQuestionFinding(opening: DrivenGame, rng: RngName | undefined): GameFinding {
  if (opening.failure) return runFinding(opening, WITHDRAW_AT_ONCE.actions);
  const screens = (rng ? [rng] : STREAMS).map((name) =>
    questionLines(stateWith(classicQuestions(MAIN_SEED, name))),
  );
  const lines = screens.find(([, sum]) => opening.output.includes(present(sum))) ?? present(screens[0]);
  const expected = [`${SEED_PROMPT}${MAIN_SEED}`, ...lines, ANSWER_PROMPT].join('\n');
  const finding = present(
    screenFindings(expected, terminalText(opening.output, [String(MAIN_SEED)]), false)[0],
  );
  return { ...finding, message: `${finding.message} No question can be read, so no rule was checked.` };
}

/**
 * Tests one program, and returns each of its faults once. It first learns which questions the program asks and which
 * random stream they come from. It then plays every test case.
 */
export async function testProgram(runner: ProgramRunner, options: TestOptions = {}): Promise<TestResult> {
  const driver = new ProgramDriver(runner);
  const open = (): Promise<DrivenGame> =>
    driver.play(WITHDRAW_AT_ONCE, classicQuestions(MAIN_SEED, 'libc++'));
  const opening = await open();
  const [first] = opening.turns;
  if (!first) {
    const finding = {
      ...noQuestionFinding(opening, options.rng),
      input: inputOf(MAIN_SEED, opening.replies),
    };
    return { rng: options.rng ?? null, faults: distinctFaults([finding]) };
  }

  const { questions, seen } = await learnQuestions(driver, first);
  const own = questions.slice(0, seen);
  const detected = detectStream(own);
  const rng = options.rng ?? detected;
  // A program may be seeded from the clock. Two runs in the same second then look alike, so repeating a run is not
  // enough to detect it. Such a program also asks the same question when it is given another seed.
  const another = detected
    ? null
    : await driver.play({ ...WITHDRAW_AT_ONCE, seed: MAIN_SEED + 1 }, questions);
  const ignoresSeed =
    another !== null &&
    (isSameQuestion(first, another.turns[0]) || !isSameQuestion(first, (await open()).turns[0]));

  const session = new TestSession(driver, rng ?? 'libc++', questions, ignoresSeed);
  const testCases = allTestCases(otherSeeds(rng ?? 'libc++'));
  let done = 0;
  await pLimit(options.concurrency ?? 1).map(testCases, async (testCase) => {
    await session.runCase(testCase);
    options.onProgress?.(++done / testCases.length);
  });

  const [mismatch] = session.questionMismatches.sort(byShortestInput);
  if (!mismatch) return { rng, faults: distinctFaults(session.findings) };
  const unseeded = ignoresSeed ? 'the generator is not seeded with the seed that was entered' : undefined;
  const suspicion = detected ? undefined : (unseeded ?? options.suspectGenerator?.());
  return {
    rng,
    faults: [questionsFault(mismatch, own, rng, suspicion), ...distinctFaults(session.findings)],
  };
}
