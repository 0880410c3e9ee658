import type { Api } from '../contract/calls';

declare global {
  interface Window {
    api: Api;
  }
}
