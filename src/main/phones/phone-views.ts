// Sends each phone its view, in words. What all the seats share is worded, and written as JSON, only once.
import type { TimerReading } from '../../contract/hosting';
import type { PhoneView, SeatedView } from '../../contract/phones';
import { SHOW_OF_MODE } from '../../engine/hosting/limits';
import { USUAL_LOOK } from '../../engine/hosting/look';
import type { SeatLabel } from '../../engine/hosting/seat';
import { seatViewsOf } from '../../engine/hosting/seat-view';
import type { HostedState } from '../../engine/hosting/state';
import type { Prize } from '../../engine/prize';
import { present } from '../../engine/result';
import { prizeName } from '../../messages/figures';
import type { Device } from './devices';
import type { Door, DoorParts } from './door';
import { phoneQuestionOf } from './phone-question';
import { promptIdForPhones } from './prompt-ids';

type Heading = Pick<PhoneView, 'locale' | 'show' | 'title' | 'scheme'>;
type Common = Pick<SeatedView, 'screen' | 'offer' | 'clock' | 'isOnDisk' | 'isVoid'>;
type Own = Omit<SeatedView, keyof Common | 'question'>;

interface ViewParts extends DoorParts {
  readPicture(file: string): Uint8Array | null;
}

/** An object's JSON without its braces, so that it can be joined to another's. */
const fieldsOf = (value: object): string => JSON.stringify(value).slice(1, -1);

/** Calls `make` once for each key. Most seats have the same prize and place as some other. */
function remembering(): (key: string, make: () => string) => string {
  const made = new Map<string, string>();
  return (key, make) => made.get(key) ?? present(made.set(key, make()).get(key));
}

export class PhoneViews {
  /** The picture of the question that phones were last sent. Its bytes are read when the first of them asks. */
  private shown: { file: string; bytes?: Uint8Array | null } | null = null;

  constructor(private readonly parts: ViewParts) {}

  /** Gives a picture's bytes only while its question is on the phones. */
  picture(file: string): Uint8Array | null {
    return this.shown?.file === file ? (this.shown.bytes ??= this.parts.readPicture(file)) : null;
  }

  send(door: Door, devices: readonly Device[]): void {
    const { hosted, language } = this.parts;
    const current = present(hosted.current);
    const { options, look: { title, scheme } = USUAL_LOOK } = current.state.record;
    const { locale } = language.choice;
    const heading = fieldsOf({ locale, show: SHOW_OF_MODE[options.way], title, scheme } satisfies Heading);
    const seatedFields = this.seatedFields(current);
    const seats = new Map(door.seats.map((seat) => [seat.id, seat]));
    hosted.markPromptSent();
    for (const device of devices) {
      const seat = seats.get(device.seat ?? '');
      device.link?.show(`{${seat ? seatedFields(seat) : fieldsOf(door.viewFor(device))},${heading}}`);
    }
  }

  private seatedFields(show: {
    id: string;
    state: HostedState;
    timer: TimerReading | null;
  }): (seat: SeatLabel) => string {
    const [{ words }, { timer }, { shared, of }] = [this.parts.language, show, seatViewsOf(show.state)];
    const worded = remembering();
    const named = (prize: Prize | null): string | null =>
      prize && worded(JSON.stringify(prize), () => words.say(prizeName(shared.unit, prize)));
    const placeName = (place: number): string => worded(`${place}`, () => words.t('podium.place', { place }));

    const asked = phoneQuestionOf(shared, words);
    const file = asked?.picture?.file;
    if (file !== this.shown?.file) this.shown = file ? { file } : null;
    const question = JSON.stringify(asked && shared.isFastestFinger ? { ...asked, number: null } : asked);
    const common = fieldsOf({
      screen: 'seated',
      offer: named(shared.offer),
      clock: timer && { leftMs: Math.round(timer.leftMs), seconds: timer.seconds, isPaused: timer.isPaused },
      isOnDisk: this.parts.storage.database.isSaved,
      isVoid: shared.isVoid,
    } satisfies Common);
    const hasContestant = show.state.record.options.way === 'hot-seat' && !shared.isFastestFinger;

    return ({ position, name, emblem }) => {
      const { stage, prompt, response, isRight, prize, place } = of(position);
      const own = fieldsOf({
        seat: { position, name, emblem },
        stage,
        isInHotSeat: hasContestant && stage === 'playing' && (prompt?.kind ?? 'question') === 'question',
        prompt: prompt && { ...prompt, id: promptIdForPhones(show.id, prompt.id) },
        response,
        isRight,
        prize: prize?.amount === 0 && !prize.words ? null : named(prize),
        place: place === null ? null : { number: place, name: placeName(place) },
      } satisfies Own);
      return `${own},${common},"question":${stage === 'late' ? null : question}`;
    };
  }
}
