import type { Message } from '../../../messages/message';
import type { RawRecord } from '../../storage/kinds/stored-kind';
import type { Revision } from '../../storage/sql/connection';

/** A file that can be merged: an export of any format, a backup or a damaged database. */
export interface MergeSource {
  /** About how many records there are, for the progress bar. */
  count: number;
  /** The settings as the file has them, not yet checked. Only an export has settings. */
  settings?: unknown;
  /** The revisions whose work the file holds. Only a database has revisions. */
  revisions?: Revision[];
  /** What is known to be missing before any record is read. */
  lost?: Message[];
  records: Iterable<RawRecord> | AsyncIterable<RawRecord>;
  /** Reads a picture that the records name, or gives null. The bytes are not yet checked. */
  picture?(file: string): Uint8Array | null | Promise<Uint8Array | null>;
  close?(): void;
}
