import * as v from 'valibot';
import type { Debrief } from '../engine/hosting/debrief/debrief';
import type { HostedModeName } from '../engine/hosting/limits';
import type { Report } from '../engine/hosting/report';
import type { Value } from '../messages/message';
import { PAPERS, REPORT_FORMATS } from './worksheet';

/** How a report is to be saved. Only a PDF needs the paper. */
export const ReportFileSchema = v.object({
  format: v.picklist(REPORT_FORMATS),
  paper: v.picklist(PAPERS),
});
export type ReportFile = v.InferOutput<typeof ReportFileSchema>;

export interface ShownReport {
  name: Value;
  when: Value;
  classId: string | null;
  report: Report;
  /** Only Deal or No Deal has a debrief. */
  debrief: Debrief | null;
}

export interface PastShow {
  id: string;
  way: HostedModeName;
  className: string | null;
  title: Value;
  startedAt: number;
  /** The number of the question or round that the show has reached. */
  place: number;
  /** The winners are null until the show is over. When many tie, they are counted and not named. */
  winners: { count: number; names: string[] } | null;
  /** What the winners won. It is null until the show is over, and when nobody won anything. */
  prize: Value | null;
}

export interface PastShowsPage {
  /** Pages count from 0, and the first has the latest shows. */
  page: number;
  pages: number;
  shows: PastShow[];
  /** The classes that have a show, each under its name in the latest one. */
  classes: { id: string; name: string }[];
  /** The class whose shows these are. It is null for all shows, and once the class that was asked for has none left. */
  classId: string | null;
}
