import { app } from 'electron';

/** Wayland neither lets an app place its windows nor tells it where they are. */
export const canPlaceWindows = (): boolean => app.commandLine.getSwitchValue('ozone-platform') !== 'wayland';
