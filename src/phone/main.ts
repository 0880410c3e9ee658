// The page that phones load. It runs on plain HTTP and on old browsers: see `OLDEST_BROWSERS` in vite.phone.config.ts.
import '../renderer/styles/tokens.css';
import '../messages/maths.css';
import '../diagrams/diagram.css';
import 'temml/dist/Temml-Local.css';
import './base.css';
import './markup.css';
import { mount } from 'svelte';
import App from './App.svelte';

document.documentElement.classList.toggle('lacks-mathml', !('MathMLElement' in window));
mount(App, { target: document.body });
