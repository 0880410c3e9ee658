import type { QuizSubject } from './bank';

interface StarterPack {
  id: string;
  title: string;
  /** The subjects of the Quiz that take its place. */
  subjects: QuizSubject[];
}

/** The packs that came with earlier releases. The Quiz has replaced them, but stored games and top tens have their ids. */
export const STARTER_PACKS: readonly StarterPack[] = [
  { id: 'starter-science', title: 'Science', subjects: ['science'] },
  { id: 'starter-geography', title: 'Geography', subjects: ['geography'] },
  { id: 'starter-general-knowledge', title: 'General knowledge', subjects: [] },
];

export const starterPackWith = (packId: string): StarterPack | undefined =>
  STARTER_PACKS.find(({ id }) => id === packId);
