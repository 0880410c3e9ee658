/** Messages for the Quiz. */
export const quizEn = {
  'quiz.name': 'Quiz',
  'quiz.short': 'Quiz',
  'quiz.sums': 'Sums',
  'quiz.for': 'Questions for',
  'quiz.for.quiz-children': 'Children',
  'quiz.for.quiz-adults': 'Adults',
  'millionaire/quiz-children.name': 'Children’s quiz',
  'millionaire/quiz-children.about':
    'General knowledge, from what a six-year-old knows to what a twelve-year-old might.',
  'millionaire/quiz-adults.name': 'Adults’ quiz',
  'millionaire/quiz-adults.about':
    'General knowledge, from a child’s question to one that would stump a keen quizzer.',
  'quiz.subjects': 'Subjects',
  'quiz.allSubjects': 'All subjects',
  'quiz.subject.nature': 'Nature',
  'quiz.subject.science': 'Science',
  'quiz.subject.space': 'Space',
  'quiz.subject.body': 'The body',
  'quiz.subject.geography': 'Geography',
  'quiz.subject.history': 'History',
  'quiz.subject.food': 'Food',
  'quiz.subject.sport': 'Sport',
  'quiz.subject.arts': 'The arts',
  'quiz.subject.stories': 'Stories',
} as const;
