import { existsSync, realpathSync } from 'node:fs';
import { softwareIn } from './installed-software';
import type { Sandbox } from './run';

/** The system's libraries, Apple's compilers, and the links and settings by which they are found. */
const SYSTEM_FILES = [
  ...['/bin', '/usr/share', '/System/Library', '/System/Cryptexes', '/System/Volumes/Preboot'],
  ...['/Library/Apple', '/Library/Developer', '/Applications/Xcode.app'],
  '/Library/Preferences/com.apple.dt.Xcode.plist',
  ...['/private/var/db/dyld', '/private/var/db/xcode_select_link', '/private/var/select'],
  ...['/opt/homebrew/Cellar', '/usr/local/Cellar'],
  ...['/dev/null', '/dev/zero', '/dev/random', '/dev/urandom', '/dev/fd'],
];

const RULES = `(version 1)
(deny default)
(allow process-exec process-fork sysctl-read file-read-metadata file-map-executable)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo" "com.apple.bsd.dirhelper"))
(allow file-read-data (literal "/"))
(allow file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read* file-write* (subpath (param "FOLDER")))`;

/** The sandbox on macOS. It denies everything that its profile does not allow, including the network. */
export function sandboxExec(): Sandbox {
  const system = [...SYSTEM_FILES, ...['/usr', '/usr/local', '/opt/homebrew'].flatMap(softwareIn)];
  return (command, { readable, folder }) => {
    // The profile is matched against real paths. They are passed as parameters, so that no file name is read as a rule.
    const files = [
      ...system,
      ...readable.filter((file) => existsSync(file)).map((file) => realpathSync(file)),
    ];
    const rules = files.map((_, index) => `(allow file-read* (subpath (param "READ${index}")))`);
    return [
      '/usr/bin/sandbox-exec',
      ...['-D', `FOLDER=${folder}`],
      ...files.flatMap((file, index) => ['-D', `READ${index}=${file}`]),
      ...['-p', [RULES, ...rules].join('\n')],
      ...command,
    ];
  };
}
