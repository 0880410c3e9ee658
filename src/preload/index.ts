// The preload script, which runs in each sandboxed page. It gives the page `window.api`, whose two functions make a
// call to main and listen for main's events. It checks nothing, because main's gateway checks every call.

import { contextBridge, ipcRenderer } from 'electron';
import type { Api, Events } from '../contract/calls';

declare const document: EventTarget;

const api: Api = {
  call: (name, ...request) => ipcRenderer.invoke('call', name, ...request),
  on: (name, listener) =>
    void ipcRenderer.on(name, (_event, payload: Events[typeof name]) => listener(payload)),
};

contextBridge.exposeInMainWorld('api', api);

// The first use of Intl in a process is slow. Do it now, while the page is waiting for its scripts.
document.addEventListener(
  'readystatechange',
  () => {
    Intl.NumberFormat.supportedLocalesOf('en');
    new Intl.DateTimeFormat('en', { month: 'long' }).format();
  },
  { once: true },
);
