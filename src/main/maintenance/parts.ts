import type { AppLanguage } from '../language';
import type { Media } from '../media/media';
import type { Players } from '../players/players';
import type { Storage } from '../storage/storage';
import type { Tasks } from './tasks';

/** The parts of main that export, import, backups, erasing and the upgrade work with. */
export interface MaintenanceParts {
  storage: Storage;
  language: AppLanguage;
  players: Players;
  media: Media;
  tasks: Tasks;
}
