import type { Html } from '../../contract/phones';

/** Roughly how many Latin letters would take as much room as this markup. It decides the size of the type. */
export const lengthOf = (html: Html): number =>
  html
    .replace(/<mo\b/g, '..$&')
    .replace(/<span class="unseen">.*?<\/span>|<[^>]*>/g, '')
    .replace(/&#?\w+;/g, '.')
    .replace(/[\u2e80-\uffef]/g, '..')
    .replace(/\n/g, '.'.repeat(20)).length;
