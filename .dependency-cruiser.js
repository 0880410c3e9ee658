/** A folder of `src`, and the others that it may import. */
const MAY_IMPORT = {
  engine: [],
  csv: [],
  launcher: [],
  messages: ['engine'],
  diagrams: ['engine', 'messages'],
  'picture-files': ['engine', 'messages'],
  'pack-files': ['engine', 'messages', 'csv', 'picture-files'],
  'quiz-bank': ['engine', 'messages'],
  contract: ['engine', 'messages', 'pack-files'],
  preload: ['contract'],
  main: ['engine', 'messages', 'diagrams', 'contract', 'pack-files', 'picture-files', 'csv', 'quiz-bank'],
  renderer: ['engine', 'messages', 'diagrams', 'contract'],
  phone: ['contract', 'messages', 'diagrams', 'renderer'],
  cli: ['engine', 'messages', 'diagrams', 'launcher', 'pack-files', 'csv', 'quiz-bank'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycle-of-files', {}, { circular: true }),
    { ...forbid('no-cycle-of-folders', { path: '^src/' }, { circular: true }), scope: 'folder' },
    forbid('src-stands-alone', { path: '^src/' }, { path: '^(scripts|e2e|bench|pictures|fixture)/' }),
    forbid('every-import-is-found', {}, { couldNotResolve: true, path: String.raw`^\.` }),
    ...Object.entries(MAY_IMPORT).map(([folder, others]) =>
      forbid(
        `imports-of-${folder}`,
        { path: `^src/${folder}/` },
        { path: '^src/', pathNot: `^src/(${[folder, ...others].join('|')})/` },
      ),
    ),
    forbid(
      'no-node',
      { path: '^src/(engine|messages|diagrams|contract|renderer|phone)/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'no-electron',
      { path: '^src/(engine|messages|diagrams|contract|renderer|phone|cli|pack-files|picture-files|csv)/' },
      { path: '^node_modules/electron' },
    ),
    forbid(
      'the-readers-load-only-in-their-worker',
      { path: '^src/(main|contract)/', pathNot: '^src/main/packs/worker.ts' },
      { path: '^src/pack-files/', pathNot: '^src/pack-files/reading.ts' },
    ),
    forbid(
      'the-quiz-is-prepared-only-by-the-build',
      { path: '^src/(main|cli)/' },
      { path: '^src/quiz-bank/', pathNot: '^src/quiz-bank/(read-bank|languages).ts' },
    ),
    forbid('no-svelte', { path: '^src/(?!renderer/|phone/)' }, { path: '^node_modules/svelte/' }),
    forbid(
      'the-phone-shares-only-the-contract-and-the-look',
      { path: '^src/phone/' },
      { path: '^src/(?!phone/)', pathNot: String.raw`^src/contract/phone(s|-limits)\.ts$|\.(css|svg)$` },
    ),
    forbid(
      'boards-and-controls-have-no-app-state',
      { path: '^src/renderer/(board|controls|input|words|hosting/(room|teams)|shows/[^/]+/board)/' },
      { path: '^src/renderer/(state|frame|pickers|screens)/', reachable: true },
    ),
    forbid(
      'shared-screens-ask-the-table-of-shows',
      { path: '^src/renderer/', pathNot: '^src/renderer/(shows/|hosting/room/(quiz/|deal/|scene-table))' },
      { path: '^src/renderer/shows/[^/]+/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // A test may reach into any folder.
    exclude: { path: String.raw`\.test(-support)?\.ts$` },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'svelte', 'default', 'types'],
    },
  },
};
