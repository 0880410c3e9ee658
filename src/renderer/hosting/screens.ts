export { default as Console } from './console/Console.svelte';
export { default as Host } from './setup/Host.svelte';
