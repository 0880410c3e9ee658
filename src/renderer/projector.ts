import './styles/page';
import { mount } from 'svelte';
import { followProjection } from './room/projection.svelte';
import { loadChineseType } from './words/words.svelte';
import Projector from './Projector.svelte';

const [latest] = await Promise.all([followProjection(), document.fonts.load(`1em 'Outfit Variable'`)]);
mount(Projector, { target: document.body, props: { latest } });
void loadChineseType();
