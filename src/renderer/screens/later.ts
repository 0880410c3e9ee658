// The screens and dialogs that a launch does not need. App.svelte imports this file just after the first paint.

export { default as Dialogs } from './dialogs/Dialogs.svelte';
export { default as OtherScreens } from './OtherScreens.svelte';
