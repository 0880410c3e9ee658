// The entry point of the app's window. The order of the imports matters: `boot` sends the first call to main, and
// `task-dialog` must be mounted before the app's state waits for the reply. A launch loads only what Home needs, and
// App.svelte loads the rest after the first paint.

import './state/boot';
import './styles/page';
import { mount } from 'svelte';
import './frame/task-dialog';
import './state/main-events';
import App from './App.svelte';
import { showSceneryAfterFirstPaint } from './art/scenery.svelte';
import { keepFocus } from './input/focus';
import { guardInput } from './input/guards';
import { watchForChinese } from './words/chinese-font';

// Wait for the font. A first layout with a fallback font would have to be done again, and would flicker.
await document.fonts.load(`1em 'Outfit Variable'`);
guardInput();
watchForChinese();
mount(App, { target: document.body });
keepFocus();
showSceneryAfterFirstPaint();
