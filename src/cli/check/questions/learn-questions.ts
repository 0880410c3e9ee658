import { classicQuestions } from '../../../engine/questions/classic';
import { LETTERS, type ChoiceQuestion } from '../../../engine/questions/question';
import type { ProgramDriver } from '../playing/program-driver';
import { MAIN_SEED, WIN } from '../playing/test-cases';
import { detectStream } from './detect-stream';
import {
  asQuestion,
  isAskedAgain,
  isSameQuestion,
  saysWrong,
  solvingLetters,
  type ShownQuestion,
  type Turn,
} from '../playing/parse-output';

interface OwnQuestions {
  /**
   * A whole ladder for the main seed. The first `seen` questions were printed by the program, and the rest are guesses.
   */
  questions: ChoiceQuestion[];
  seen: number;
}

/** What is known so far of the questions that a program asks on the main seed. */
class QuestionLearner implements OwnQuestions {
  readonly questions: ChoiceQuestion[];
  seen = 0;
  /** Copies of the latest question, one for each answer that the program might accept and that has not been tried. */
  private untried: ChoiceQuestion[] = [];

  constructor(first: Turn) {
    this.questions = classicQuestions(MAIN_SEED, detectStream([first]) ?? 'libc++');
    this.note(first);
  }

  get isComplete(): boolean {
    return this.seen === WIN.length && this.untried.length === 0;
  }

  /** Learns from a game that was played to win. Returns false if it got no further than the games before it. */
  learnFrom(turns: Turn[]): boolean {
    const latest = turns[this.seen - 1];
    if (!latest || !isSameQuestion(latest, this.questions[this.seen - 1]) || saysWrong(latest)) return false;
    if (this.seen === WIN.length) {
      // No question follows the last one, so its answer counts as accepted if the program did not call it wrong.
      this.untried = [];
      return true;
    }
    const seenBefore = this.seen;
    for (const turn of turns.slice(this.seen, WIN.length)) {
      // Stop at the first unexpected question, because the replies from there on were meant for other questions.
      if (isAskedAgain(latest, turn) || !this.note(turn)) break;
    }
    return this.seen > seenBefore;
  }

  /** Chooses the next untried answer to the latest question. Returns false if none is left. */
  tryAnotherAnswer(): boolean {
    const guess = this.untried.shift();
    if (guess) this.questions[this.seen - 1] = guess;
    return guess !== undefined;
  }

  /** Records the next question, and returns whether it was the expected one. */
  private note(shown: ShownQuestion): boolean {
    const wasExpected = isSameQuestion(shown, this.questions[this.seen]);
    this.seen++;
    // If the program's arithmetic is wrong, the only way to find the answer that it accepts is to try each one.
    const solving = solvingLetters(shown);
    const candidates = solving.length > 0 ? solving : LETTERS;
    this.untried = wasExpected ? [] : candidates.map((letter) => asQuestion(shown, letter));
    this.tryAnotherAnswer();
    return wasExpected;
  }
}

/**
 * Learns the questions that a program asks, and the answers that it accepts, so that its rules can be tested even if
 * its questions are wrong. It plays to win repeatedly, and each time corrects the first unexpected question.
 */
export async function learnQuestions(driver: ProgramDriver, first: Turn): Promise<OwnQuestions> {
  const learner = new QuestionLearner(first);
  const getsFurther = async (isLowerCase: boolean): Promise<boolean> => {
    const { turns } = await driver.play({ seed: MAIN_SEED, actions: WIN, isLowerCase }, learner.questions);
    return learner.learnFrom(turns);
  };
  while (!learner.isComplete && !driver.hasGivenUp) {
    // Try both letter cases, because the program may accept only one.
    const gotFurther = (await getsFurther(false)) || (await getsFurther(true));
    if (!gotFurther && !learner.tryAnotherAnswer()) break;
  }
  return learner;
}
