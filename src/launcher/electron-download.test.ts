import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import { beforeEach, expect, onTestFinished, test } from 'vitest';

beforeEach(({ skip }) =>
  skip(Boolean(process.env.WINE_PROGRAMS), 'Node cannot open a connection under Wine.'),
);

/** A zip that holds one file, `version`, whose text is 9.0.0. */
const ZIP = Buffer.from(
  'UEsDBBQAAAAAAAAAIQD3KUsjBQAAAAUAAAAHAAAAdmVyc2lvbjkuMC4wUEsBAhQDFAAAAAAAAAAhAPcpSyMFAAAABQAAAAcAAAAAAAAAAAAAAIABAAAAAHZlcnNpb25QSwUGAAAAAAEAAQA1AAAAKgAAAAAA',
  'base64',
);

/** Makes a fake `electron` package with the real installer, in a place where the installer can find its libraries. */
function electronPackage() {
  const home = fs.mkdtempSync(path.resolve('node_modules/.electron-'));
  onTestFinished(() => fs.rmSync(home, { recursive: true }));
  const sum = createHash('sha256').update(ZIP).digest('hex');
  const checksums = { [`electron-v9.0.0-${process.platform}-${process.arch}.zip`]: sum };
  fs.copyFileSync('node_modules/electron/install.js', path.join(home, 'install.js'));
  fs.writeFileSync(path.join(home, 'package.json'), '{ "version": "9.0.0" }');
  fs.writeFileSync(path.join(home, 'checksums.json'), JSON.stringify(checksums));
  return home;
}

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

const mirrorOf = (body, statusCode = 200) =>
  listening(http.createServer((_request, response) => Object.assign(response, { statusCode }).end(body)));

/** Runs the installation in a separate process, because a proxy is set for a whole process. Returns what it printed. */
function install(home, mirror, settings = {}) {
  const script = `
    import { installOfficial } from '${new URL('electron-download.mjs', import.meta.url).href.replaceAll("'", '%27')}';
    await installOfficial(process.argv[1]).catch(({ message }) => console.error(message));`;
  const inherited = Object.entries(process.env).filter(([name]) => !/proxy|electron/i.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    ELECTRON_MIRROR: mirror,
    electron_config_cache: path.join(home, 'cache'),
    ...settings,
  };
  return new Promise((resolve) =>
    execFile(process.execPath, ['--input-type=module', '-e', script, home], { env }, (_error, _out, said) =>
      resolve(said),
    ),
  );
}

const installedVersion = (home) => fs.readFileSync(path.join(home, 'dist/version'), 'utf8');

test('the download shows its progress, and is unpacked', async () => {
  const home = electronPackage();
  expect(await install(home, await mirrorOf(ZIP))).toMatch(/Downloading Electron 9\.0\.0…\n {2}100%\n$/);
  expect(installedVersion(home)).toBe('9.0.0');
});

test.each(['HTTP_PROXY', 'npm_config_https_proxy'])('a proxy named in %s is used', async (setting) => {
  const [home, mirror] = [electronPackage(), await mirrorOf(ZIP)];
  const tunnels = [];
  const proxy = http.createServer().on('connect', (request, socket) => {
    tunnels.push(`http://${request.url}/`);
    const onward = net.connect(new URL(mirror).port, '127.0.0.1');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    for (const end of [socket, onward]) end.on('error', () => end.destroy());
    socket.pipe(onward).pipe(socket);
  });
  await install(home, mirror, { [setting]: await listening(proxy) });
  expect([tunnels, installedVersion(home)]).toEqual([[mirror], '9.0.0']);
});

test.each([
  ['dist', 'cannot be written'],
  ['cache', 'could not be saved'],
  ['path.txt/taken', 'could not be unpacked'],
])('with a file in the way at %s, the folder is blamed and not the connection', async (file, cause) => {
  const home = electronPackage();
  fs.mkdirSync(path.dirname(path.join(home, file)), { recursive: true });
  fs.writeFileSync(path.join(home, file), '');
  const said = await install(home, await mirrorOf(ZIP));
  expect(said).toMatch(new RegExp(`${cause}.*\\bE[A-Z]+:`));
  expect(said).not.toMatch(/connection|\n\s+at /);
});

test.each([
  ['is refused', () => mirrorOf('', 403), '403'],
  ['is a sign-in page', () => mirrorOf('<html>'), 'did not match expected checksum'],
  ['is cut off', () => listening(http.createServer(({ socket }) => socket.destroy())), 'other side closed'],
])('a download that %s says so', async (_name, mirror, cause) => {
  expect(await install(electronPackage(), await mirror())).toContain(cause);
});
