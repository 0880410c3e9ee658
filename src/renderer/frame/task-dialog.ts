import { mount } from 'svelte';
import TaskDialog from './TaskDialog.svelte';

// The task dialog is mounted before the app, and apart from it. The app cannot start until main has upgraded any older
// saves, and this dialog shows the progress of that upgrade.
mount(TaskDialog, { target: document.body });
