import { contextBridge, ipcRenderer } from 'electron';
import type { Api, Events } from '../contract/calls';

declare const document: EventTarget;

const api: Api = {
  call: (name, ...request) => ipcRenderer.invoke('call', name, ...request),
  on: (name, listener) =>
    void ipcRenderer.on(name, (_event, payload: Events[typeof name]) => listener(payload)),
};

contextBridge.exposeInMainWorld('api', api);

// A process's first use of Intl is slow, and can be got over while the page waits for its scripts.
document.addEventListener(
  'readystatechange',
  () => {
    Intl.NumberFormat.supportedLocalesOf('en');
    new Intl.DateTimeFormat('en', { month: 'long' }).format();
  },
  { once: true },
);
