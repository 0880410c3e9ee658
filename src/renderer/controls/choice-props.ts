import type { Value } from '../../messages/message';

/** The props that `Choice` and `Select` share. */
export interface ChoiceProps<Option> {
  label: string;
  /** Hides the label from sight, but not from screen readers. */
  hideLabel?: boolean;
  options: readonly (readonly [value: Option, name: Value])[];
  value: Option;
}
