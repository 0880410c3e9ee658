import { startApp } from './app';
import { systemClock } from './clock';

startApp(systemClock);
