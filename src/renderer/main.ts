import '@fontsource-variable/outfit';
import './styles/tokens.css';
import './styles/base.css';
import './styles/segments.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { keepFocus } from './shell/focus';

mount(App, { target: document.body });
keepFocus();
