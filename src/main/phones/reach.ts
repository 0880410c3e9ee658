const PATIENCE_MS = 30_000;

/** Notices when no device has reached a new server in half a minute. The cause is usually a firewall, or Wi-Fi that isolates its clients. */
export class Reach {
  isOverdue = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onChange: () => void) {}

  expect(): void {
    this.stop();
    this.timer = setTimeout(() => {
      this.isOverdue = true;
      this.onChange();
    }, PATIENCE_MS);
  }

  confirm(): void {
    const { isOverdue } = this;
    this.stop();
    if (isOverdue) this.onChange();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.isOverdue = false;
  }
}
