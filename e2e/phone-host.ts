import { unwrap } from '../src/engine/result';
import { Host } from './host';
import { choiceQuestion, numberQuestion, orderQuestion, storePackOf } from './kinds';
import { withPhones } from './phone';
import { expect, test as base } from './primetime';
import { addPicture, DRAWINGS } from './test-pictures';

/** Runs a show that people join from phones. */
export class PhoneHost extends Host {
  startWith(request) {
    return super.startWith({ hasPhones: true, ...request });
  }

  /** Starts on three questions, one of each kind. Their ladder is HK$8,000, HK$60,000 and HK$1,000,000. */
  async startOnEveryKind(request) {
    const picture = await addPicture(this.primetime, DRAWINGS.lineDrawing(), 'A circle');
    const packId = await storePackOf(this.primetime, [
      choiceQuestion(
        String.raw`Which shape is inside? It has \(\color{red}{3}\) sides.`,
        ['A triangle', 'A square', 'A star', 'A kite'],
        { picture, explanation: 'Count its corners.' },
      ),
      numberQuestion('What is a quarter less than minus a half?', '-3/4'),
      orderQuestion('Nearest the Sun first', ['Mercury', 'Venus', 'Earth', 'Mars']),
    ]);
    await this.startWith({ from: 'pack', packId, ...request });
    const [{ answer: letter }, , { answer: order }] = this.game.questions;
    return {
      right: { letter, number: '-3/4', order },
      wrong: { letter: letter === 'A' ? 'B' : 'A', number: '0.25', order: [...order].reverse().join('') },
    };
  }

  /** The show as the host's window is told it. */
  async shown() {
    return unwrap(await this.primetime.call('hostedOnScreen'));
  }

  /** Waits until the app listens. */
  async door() {
    await expect.poll(async () => (await this.shown()).door?.host).toBeTruthy();
    return (await this.shown()).door;
  }

  /** What the QR code holds. */
  async url() {
    const { host, code } = await this.door();
    return `http://${host}/#${code}`;
  }

  /** Waits until the host is told that a seat's phone is `here` or `away`. */
  expectPhone(name, state) {
    const phoneOf = ({ door }) => door.seats.find((seat) => seat.name === name).phone;
    return expect.poll(() => this.shown().then(phoneOf), { intervals: [50] }).toBe(state);
  }

  /** Does something in the Phones dialog, and closes it. */
  async inPhonesDialog(act) {
    const { primetime } = this;
    await primetime.button(/^Phones/).click();
    await act(primetime.dialog);
    await primetime.press('Escape');
    await primetime.dialog.waitFor({ state: 'detached' });
  }

  async leave() {
    unwrap(await this.primetime.call('leaveHosted', { gameId: (await this.shown()).id }));
  }
}

/** A test with the fixtures `phones` and `host`. The app is launched for a test that takes `host`. */
export const test = withPhones(base).extend({
  host: async ({ primetime }, use) => {
    await primetime.launchQuick();
    await use(new PhoneHost(primetime));
  },
});

/** Opens a phone on the show, and takes the seat that has that name. */
export async function seatedPhone(phones, url, name, options) {
  const phone = await phones.open(url, options);
  await phone.takeSeat(name);
  return phone;
}

/** Waits for each phone's heading, given in the same order. */
export const expectHeadings = (phones, ...headings) =>
  Promise.all(phones.map((phone, index) => expect(phone.heading).toHaveText(headings[index] ?? headings[0])));
