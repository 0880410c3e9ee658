// The entry point of the projector's window. It has no app state, and draws only what main sends to it.

import './styles/page';
import { mount } from 'svelte';
import { showSceneryAfterFirstPaint } from './art/scenery.svelte';
import { followProjection } from './hosting/room/projection.svelte';
import { watchForChinese } from './words/chinese-font';
import Projector from './Projector.svelte';

const [latest] = await Promise.all([followProjection(), document.fonts.load(`1em 'Outfit Variable'`)]);
watchForChinese();
mount(Projector, { target: document.body, props: { latest } });
showSceneryAfterFirstPaint();
