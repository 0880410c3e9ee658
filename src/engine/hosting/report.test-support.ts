import type { MillionaireState } from '../millionaire/rules';
import { lettersOf, type Question } from '../questions/question';
import { present, unwrap } from '../result';
import type { Entry, HostMove } from './events';
import { after, NEXT, quizOfLength, recordOf } from './hosted.test-support';
import type { QuizOptions } from './options';
import { controlsOf } from './controls';
import { playHosted, replayHosted } from './rules';
import { isOver, type HostedState } from './state';
import { seatsFor } from './seat';

export const SKIP: HostMove = { kind: 'skip' };

const WRONG = ['No', 'Perhaps', 'Never'];

/** A pack whose questions are all answered "Yes", on the standard ladder. */
export const packOf = (length: number): QuizOptions => ({ ...quizOfLength(length), ladder: null, length });

const gameOf = ({ play }: HostedState): MillionaireState =>
  (play as unknown as { game: MillionaireState }).game;

export function runUntil(state: HostedState, isThere: (state: HostedState) => boolean): HostedState {
  return isThere(state) ? state : runUntil(after(state, NEXT), isThere);
}

function entryFor(sign: string, question: Question): Entry {
  const named = { R: question.answer, y: 'right', n: 'wrong', '-': 'none' }[sign];
  if (named) return named as Entry;
  const wrong = lettersOf(question).filter((letter) => letter !== question.answer);
  const index = Number(sign) - 1;
  return present(lettersOf(question)[question.choices.indexOf(present(WRONG[index]))] ?? wrong[index]);
}

/**
 * Plays a question for each row, as far as the next question or the podium. A row has a sign for each seat: R for the
 * right answer, 1 to 3 for a wrong one, y or n for a mark, - for no answer, and a space for no entry.
 */
export function played(from: HostedState, rows: readonly string[]): HostedState {
  return rows.reduce((before, row) => {
    const asking = runUntil(before, (state) => controlsOf(state).seats.length > 0);
    const { questions, replies } = gameOf(asking);
    const entries = [...row].flatMap((sign, position): HostMove[] => {
      if (sign === ' ') return [];
      const response = entryFor(sign, present(questions[replies.length]));
      return [{ kind: 'enter', seat: present(asking.seats[position]).id, response }];
    });
    const revealed = runUntil(after(asking, ...entries), ({ play }) => play.phase === 'reveal');
    return runUntil(revealed, (state) => isOver(state) || ['question', 'choices'].includes(state.play.phase));
  }, from);
}

/** Three pupils start, a fourth comes after question 2, and Eve never does. Question 3 is skipped, and 5 is voided. */
export function classShow(): HostedState {
  const pupilNamed = (name: string): { name: string; playerId: string } => ({
    name,
    playerId: `pupil-${name.codePointAt(0)}`,
  });
  const [pupils, late] = [['=1+1', '7-1', '007'].map(pupilNamed), pupilNamed('<b>')];
  const start = replayHosted({
    ...recordOf({ ...packOf(7), isIndividual: true }, 0),
    seats: seatsFor(pupils.map((pupil) => ({ ...pupil, members: [] }))),
    schoolClass: { id: 'class-4b', name: '4B' },
    pupils,
    absent: [late, pupilNamed('Eve')],
  });
  const early = played(unwrap(start), ['RRR', 'R13']);
  const joined = unwrap(playHosted(early, { by: 'door', joined: { id: '4', ...late, members: [] } }));
  const over = played(after(joined, SKIP), ['R22-', '1111', 'ynny', 'RR-R']);
  return after(over, { kind: 'void', question: 5, isVoid: true });
}
