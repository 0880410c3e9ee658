import { classicQuestions } from '../../engine/millionaire/classic';
import { LETTERS, type Question } from '../../engine/millionaire/question';
import { present } from '../../engine/result';
import type { Contestant } from './contestant';
import { MAIN_SEED, WIN } from './routes';
import { detectStream } from './stream';
import { asQuestion, isSameQuestion, saysWrong, solvingLetters, type Shown, type Turn } from './transcript';

export interface OwnQuestions {
  /** A whole ladder for the main seed. Beyond the `seen` first ones it is a guess. */
  questions: Question[];
  seen: number;
}

/** Plays to win again and again, each time correcting the first question that was not as expected. */
export async function learnQuestions(contestant: Contestant, first: Turn): Promise<OwnQuestions> {
  const questions = classicQuestions(MAIN_SEED, detectStream([first]) ?? 'libc++');
  let untried: Question[] = [];
  let seen = 0;
  const see = (shown: Shown): void => {
    if (isSameQuestion(shown, questions[seen])) {
      untried = [];
    } else {
      // Where the program's arithmetic is off, only trying tells which choice it takes for right.
      const solving = solvingLetters(shown);
      untried = (solving.length > 0 ? solving : LETTERS).map((letter) => asQuestion(shown, letter));
      questions[seen] = present(untried.shift());
    }
    seen++;
  };
  const advances = async (isLowerCase: boolean): Promise<boolean> => {
    const { turns } = await contestant.play({ seed: MAIN_SEED, steps: WIN, isLowerCase }, questions);
    const [before, last] = [seen, turns[seen - 1]];
    if (!last || !isSameQuestion(last, questions[seen - 1]) || saysWrong(last)) return false;
    for (const turn of turns.slice(seen, WIN.length)) {
      if (isSameQuestion(turn, last) && (turn.number ?? last.number) === last.number) break;
      const wasExpected = isSameQuestion(turn, questions[seen]);
      see(turn);
      if (!wasExpected) break;
    }
    if (before === WIN.length) untried = [];
    return seen > before || before === WIN.length;
  };
  see(first);
  while ((seen < WIN.length || untried.length > 0) && !contestant.hasGivenUp) {
    if ((await advances(false)) || (await advances(true))) continue;
    const guess = untried.shift();
    if (!guess) break;
    questions[seen - 1] = guess;
  }
  return { questions, seen };
}
