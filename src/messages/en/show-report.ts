/** Messages for the report on one show, and the list of past shows. */
export const showReportEn = {
  'saving.open': 'Save or print…',
  'saving.title': 'Save the report',
  'saving.kind': 'Kind of file',
  'saving.xlsx': 'Excel',
  'saving.csv': 'CSV',
  'saving.pdf': 'PDF',
  'saving.xlsx.about': 'A sheet for each table. It also opens in Numbers and Google Sheets.',
  'saving.csv.about': 'All the tables in one plain file, for any spreadsheet.',
  'saving.pdf.about': 'Pages that are ready to print.',
  'saving.save': 'Save…',
} as const;
