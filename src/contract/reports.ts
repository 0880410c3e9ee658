import * as v from 'valibot';
import type { Report } from '../engine/hosting/report';
import { WorksheetSchema } from './learning';

export const REPORT_FORMATS = ['xlsx', 'csv', 'pdf'] as const;

/** How a report is to be saved. Only a PDF needs the paper. */
export const ReportFileSchema = v.object({
  format: v.picklist(REPORT_FORMATS),
  paper: WorksheetSchema.entries.paper,
});
export type ReportFile = v.InferOutput<typeof ReportFileSchema>;

export interface ShownReport {
  report: Report;
}
