import { classicQuestions } from '../../../engine/questions/classic';
import { LETTERS, type Question } from '../../../engine/questions/question';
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
  /** A whole ladder for the main seed. Beyond the `seen` first ones it is a guess. */
  questions: Question[];
  seen: number;
}

/** What is known so far of the questions that a program asks on the main seed. */
class QuestionLearner implements OwnQuestions {
  readonly questions: Question[];
  seen = 0;
  /** The latest question with each other answer that the program may take for right. */
  private untried: Question[] = [];

  constructor(first: Turn) {
    this.questions = classicQuestions(MAIN_SEED, detectStream([first]) ?? 'libc++');
    this.note(first);
  }

  get isComplete(): boolean {
    return this.seen === WIN.length && this.untried.length === 0;
  }

  /** Reads a run that was played to win. False if it got no further than before. */
  learnFrom(turns: Turn[]): boolean {
    const latest = turns[this.seen - 1];
    if (!latest || !isSameQuestion(latest, this.questions[this.seen - 1]) || saysWrong(latest)) return false;
    if (this.seen === WIN.length) {
      // The last question has no next one to show that its answer was taken.
      this.untried = [];
      return true;
    }
    const seenBefore = this.seen;
    for (const turn of turns.slice(this.seen, WIN.length)) {
      // After a surprise, the replies were meant for other questions.
      if (isAskedAgain(latest, turn) || !this.note(turn)) break;
    }
    return this.seen > seenBefore;
  }

  /** False if there is none left to try. */
  tryAnotherAnswer(): boolean {
    const guess = this.untried.shift();
    if (guess) this.questions[this.seen - 1] = guess;
    return guess !== undefined;
  }

  /** Takes the next question, and says whether it was the one expected. */
  private note(shown: ShownQuestion): boolean {
    const wasExpected = isSameQuestion(shown, this.questions[this.seen]);
    this.seen++;
    // Where the program's arithmetic is off, only trying tells which choice it takes for right.
    const solving = solvingLetters(shown);
    const candidates = solving.length > 0 ? solving : LETTERS;
    this.untried = wasExpected ? [] : candidates.map((letter) => asQuestion(shown, letter));
    this.tryAnotherAnswer();
    return wasExpected;
  }
}

/** Plays to win again and again, each time correcting the first question that was not as expected. */
export async function learnQuestions(driver: ProgramDriver, first: Turn): Promise<OwnQuestions> {
  const learner = new QuestionLearner(first);
  const getsFurther = async (isLowerCase: boolean): Promise<boolean> => {
    const { turns } = await driver.play({ seed: MAIN_SEED, actions: WIN, isLowerCase }, learner.questions);
    return learner.learnFrom(turns);
  };
  while (!learner.isComplete && !driver.hasGivenUp) {
    // The program may take only one letter case.
    const gotFurther = (await getsFurther(false)) || (await getsFurther(true));
    if (!gotFurther && !learner.tryAnotherAnswer()) break;
  }
  return learner;
}
