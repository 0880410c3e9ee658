// The command line's tests run the built program, which must be the current source.
export { buildCommandLine as setup } from './project.mjs';
