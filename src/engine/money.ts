/** All money is held as whole cents. */
export type Cents = number;

export const dollars = (amount: number): Cents => Math.round(amount * 100);

/** Formats money for the command line: `$1,000`, or `$0.01` where there are cents. */
export function formatMoney(amount: Cents): string {
  const cents = Math.round(Math.abs(amount));
  const whole = String(Math.floor(cents / 100)).replace(/\B(?=(\d{3})+$)/g, ',');
  const fraction = cents % 100 === 0 ? '' : `.${String(cents % 100).padStart(2, '0')}`;
  return `${amount < 0 && cents > 0 ? '−' : ''}$${whole}${fraction}`;
}

/** Rounds an average or a threshold. From $100 up its cents mean little, so it is rounded to whole dollars. */
export const roughly = (amount: number): Cents =>
  Math.abs(amount) < dollars(100) ? Math.round(amount) : Math.round(amount / 100) * 100;

export const formatRounded = (amount: number): string => formatMoney(roughly(amount));
