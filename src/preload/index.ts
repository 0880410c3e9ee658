import { contextBridge, ipcRenderer } from 'electron';
import type { Api, Events } from '../contract/calls';

const api: Api = {
  call: (name, ...request) => ipcRenderer.invoke('call', name, ...request),
  on: (name, listener) =>
    void ipcRenderer.on(name, (_event, payload: Events[typeof name]) => listener(payload)),
};

contextBridge.exposeInMainWorld('api', api);
