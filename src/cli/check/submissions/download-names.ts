/**
 * The names that course sites give to downloads. Each pattern captures the student, and then the file's original name.
 */
const PATTERNS = [
  // Moodle: "Ada Chan_1234_assignsubmission_file_", as a folder or in front of the file's name.
  /^(.+?_\d+)_assignsubmission_[a-z]+_?(.*)$/,
  // Canvas: "chanada_LATE_1234_567890_millionaire.cpp".
  /^([^_ ]+)_(?:LATE_)?(\d+)_(?:\d{5,}_|(?=(?:text|link)\.html$))(.+)$/,
  // Blackboard: "Assignment 1_achan_attempt_2026-03-01-09-30-00_millionaire.cpp".
  /^(.+?_attempt_\d{4}(?:-\d\d){5})_?(.*)$/,
];
/** Canvas adds a number to the name of a file that is handed in again. */
const RESUBMISSION = /-\d+(?=\.\w+$)/;

function partsOf(name: string): string[] | undefined {
  return PATTERNS.map((pattern) => pattern.exec(name)?.slice(1)).find(Boolean);
}

/** Identifies the student in a name that a course site made. Returns undefined for any other name. */
export const studentInName = (name: string): string | undefined => partsOf(name)?.slice(0, -1).join('_');

/** The name that the student gave the file. */
export const originalNameOf = (name: string): string =>
  partsOf(name)?.at(-1)?.replace(RESUBMISSION, '') ?? name;
