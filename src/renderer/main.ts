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

// Laying out with a stand-in font first would do the work twice, and flicker.
await document.fonts.load(`1em 'Outfit Variable'`);
guardInput();
watchForChinese();
mount(App, { target: document.body });
keepFocus();
showSceneryAfterFirstPaint();
