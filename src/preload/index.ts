import { contextBridge, ipcRenderer } from 'electron';
import type { Api } from './contract';

const api: Api = {
  call: (name, ...request) => ipcRenderer.invoke('call', name, ...request),
  on: (name, listener) => void ipcRenderer.on(name, (_event, payload) => listener(payload)),
};

contextBridge.exposeInMainWorld('api', api);
