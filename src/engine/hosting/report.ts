// What the host learns about a show once it is over.
import type { Unit } from '../prize';
import { kindOfQuestion } from '../questions/kinds/table';
import type { DealDecision, QuestionResult } from './modes/mode';
import { standingsOf, type Standing } from './ranking';
import type { HostedRecord } from './record';
import { hostedModeOf, isOver, type HostedState } from './rules';

export interface ReportedQuestion extends Pick<QuestionResult, 'question' | 'responses'> {
  answerText: string;
  /** How many seats had it right. */
  right: number;
}

export interface Report {
  unit: Unit;
  /** The names of the seats, by position. */
  names: string[];
  standings: Standing[];
  questions: ReportedQuestion[];
  decisions: (DealDecision | null)[];
}

const reported = ({ question, source, responses }: QuestionResult): ReportedQuestion => ({
  question,
  answerText: kindOfQuestion(source).responseText(source, source.answer),
  responses,
  right: responses.filter((given) => given?.isRight).length,
});

/** The report lists the hardest questions first. It is null until the show is over. */
export function reportOf(state: HostedState): Report | null {
  if (!isOver(state)) return null;
  const mode = hostedModeOf(state);
  const { questions, decisions } = mode.report(state.play);
  return {
    unit: mode.scene(state.play).unit,
    names: state.seats.map(({ name }) => name),
    standings: standingsOf(state),
    questions: questions
      .filter(({ status }) => status === 'counted')
      .map(reported)
      .sort((a, b) => a.right - b.right),
    decisions,
  };
}

/** A new show for the same seats, on the questions that any of them missed. It is null if nobody missed one. */
export function missedAgain(state: HostedState): HostedRecord | null {
  const { options } = state.record;
  const missed = reportOf(state)?.questions.filter(({ right, responses }) => right < responses.length) ?? [];
  if (missed.length === 0 || !('source' in options)) return null;
  const only = missed
    .map(({ question }) => options.only?.[question.number - 1] ?? question.number - 1)
    .sort((a, b) => a - b);
  return { ...state.record, options: { ...options, only }, seats: [...state.seats], events: [] };
}
