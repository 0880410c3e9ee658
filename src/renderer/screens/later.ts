// What a launch does not need. It loads just after the first screen is up.

export { default as Dialogs } from './dialogs/Dialogs.svelte';
export { default as OtherScreens } from './OtherScreens.svelte';
