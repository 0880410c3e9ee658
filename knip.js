export default {
  entry: [
    'src/{main,preload,cli}/index.ts',
    'src/main/**/worker.ts',
    'src/main/maintenance/killed-copy.test-support.ts',
    'src/renderer/{main,projector,decoder}.ts',
    'src/phone/main.ts',
    'src/quiz-bank/write-bank.ts',
    'scripts/*.mjs',
    '**/*.{test,spec,bench}.ts',
    'e2e/{own-clock.cjs,phone-browser.cjs,sqlite-thread.mjs}',
    'bench/{class-report.ts,long-show.ts,bare-phones.mjs,bare/main.mjs}',
    'e2e/network/phones.network.ts',
    '{bench,pictures,fixture,e2e/network}/playwright.config.ts',
    '*.config.ts',
  ],
  include: ['files', 'exports', 'types', 'duplicates'],
};
