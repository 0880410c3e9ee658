// Decides whether a build can be skipped. A finished build leaves a stamp, which is a hash of its sources' contents
// and a hash of its outputs' sizes and times. The build is up to date while both still match. Contents are used for
// the sources because git and archives can give a changed file any time.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

/**
 * @typedef {object} Target
 * @property {string[]} sources files and folders
 * @property {string[]} outputs files and folders
 * @property {string} stamp the stamp's file
 * @property {() => void} build
 */

/**
 * @param {string} root a file or a folder, which need not exist
 * @returns {string[]}
 */
function filesAt(root) {
  const stats = fs.statSync(root, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [root];
  return fs
    .readdirSync(root)
    .filter((name) => name !== 'node_modules')
    .sort()
    .flatMap((name) => filesAt(path.join(root, name)));
}

/**
 * @param {string[]} roots
 * @param {(file: string) => string | Buffer} describe
 * @returns {string}
 */
function hashOf(roots, describe) {
  const hash = createHash('sha256');
  for (const file of roots.flatMap(filesAt)) hash.update(`\0${file}\0`).update(describe(file));
  return hash.digest('hex');
}

/** @type {(target: Target) => string} */
const hashOfSources = ({ sources }) => hashOf(sources, (file) => fs.readFileSync(file));

/** @type {(target: Target) => string} */
const hashOfOutputs = ({ outputs }) =>
  hashOf(outputs, (file) => {
    const { size, mtimeMs } = fs.statSync(file);
    return `${size} ${mtimeMs}`;
  });

/**
 * @param {Target} target
 * @returns {boolean}
 */
export const isUpToDate = (target) =>
  fs.existsSync(target.stamp) &&
  fs.readFileSync(target.stamp, 'utf8') === `${hashOfSources(target)} ${hashOfOutputs(target)}`;

/**
 * @param {Target} target
 * @returns {void}
 */
export function buildAndStamp(target) {
  fs.rmSync(target.stamp, { force: true });
  const sources = hashOfSources(target);
  target.build();
  // Leave no stamp if a source changed during the build, because it is unknown which version was built.
  if (hashOfSources(target) === sources)
    fs.writeFileSync(target.stamp, `${sources} ${hashOfOutputs(target)}`);
}
