/** Asked for before anything else, so that main answers while the page's own code is starting. */
export const booting = window.api.call('boot');
