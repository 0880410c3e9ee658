import '@fontsource-variable/outfit';
import './styles/tokens.css';
import './styles/base.css';
import './styles/segments.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { guardThePointer } from './shell/arrivals';
import { keepFocus } from './shell/focus';

// Laying out with a stand-in font first would do the work twice, and flicker.
await document.fonts.load(`1em 'Outfit Variable'`);
mount(App, { target: document.body });
keepFocus();
guardThePointer();
