import { mount } from 'svelte';
import TaskDialog from './TaskDialog.svelte';

// Mounted ahead of the app, which cannot start until older saves have been brought up to date.
mount(TaskDialog, { target: document.body });
