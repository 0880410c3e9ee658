import * as v from 'valibot';
import type { Report } from '../engine/hosting/report';
import { PAPERS, REPORT_FORMATS } from './worksheet';

/** How a report is to be saved. Only a PDF needs the paper. */
export const ReportFileSchema = v.object({
  format: v.picklist(REPORT_FORMATS),
  paper: v.picklist(PAPERS),
});
export type ReportFile = v.InferOutput<typeof ReportFileSchema>;

export interface ShownReport {
  report: Report;
}
