import type { SeatResponse } from '../link/kept';

/** What every way of responding is given. */
export interface InputProps {
  isOpen: boolean;
  response: SeatResponse | null;
  respond: (response: SeatResponse) => void;
}
