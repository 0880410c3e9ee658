/** The first call to main. It is sent before anything else runs, so that main answers while the page is starting. */
export const booting = window.api.call('boot');
