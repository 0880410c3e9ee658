// All of hosting's screens are in this folder, which loads only when somebody hosts. `setup` is where a show is chosen,
// and `console` is the host's window during it. `room` is what the room sees, in that window and on the projector.
// `report` is how a show went. `teams` has the badges and names that all of them draw.
export { default as Console } from './console/Console.svelte';
export { default as Report } from './report/Report.svelte';
export { default as Host } from './setup/Host.svelte';
