import type { QuizSubject } from './bank';

/** The packs that came with earlier releases. The Quiz has replaced them, but stored games and top tens have their ids. */
export const STARTER_PACKS: readonly { id: string; title: string; subjects: QuizSubject[] }[] = [
  { id: 'starter-science', title: 'Science', subjects: ['science'] },
  { id: 'starter-geography', title: 'Geography', subjects: ['geography'] },
  { id: 'starter-general-knowledge', title: 'General knowledge', subjects: [] },
];
