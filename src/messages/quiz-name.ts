import type { QuizChoice } from '../engine/questions/quiz/choice';
import { listOf, message, type Value } from './message';

const MOST_SUBJECTS_NAMED = 2;

/** Names some of the Quiz's subjects, or counts them if they are too many to name. */
export function nameOfSubjects(subjects: QuizChoice['subjects']): Value {
  if (subjects.length === 0) return message('quiz.allSubjects');
  if (subjects.length > MOST_SUBJECTS_NAMED) return message('quiz.someSubjects', { count: subjects.length });
  return listOf(subjects.map((subject) => message(`quiz.subject.${subject}`)));
}

/** The title of a hosted show or a worksheet on the Quiz. */
export function nameOfQuiz({ mode, subjects }: QuizChoice): Value {
  const quiz = message(`millionaire/${mode}.name`);
  return subjects.length === 0
    ? quiz
    : message('quiz.onSubjects', { quiz, subjects: nameOfSubjects(subjects) });
}
