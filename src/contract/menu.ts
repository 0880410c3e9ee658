export const MENU_SCREENS = [
  'home',
  'learn',
  'progress',
  'class',
  'host',
  'questions',
  'scores',
  'history',
] as const;
export type MenuScreen = (typeof MENU_SCREENS)[number];
export type MenuDialog = 'players' | 'code' | 'worksheet' | 'settings' | 'help' | 'about';
export type MenuCommand = MenuScreen | MenuDialog | 'practice';
