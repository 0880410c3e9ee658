// The phone's page by itself, with a stand-in for main.
import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { axeViolations } from './axe';
import { withPhones } from './phone';
import { prompted, questionOf, seated, seatNamed, startStandIn } from './phone-stand-in';
import { test as base, expect } from './primetime';

const test = withPhones(base).extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
  host: async ({}, use) => {
    const host = await startStandIn(seated({ stage: 'lobby' }));
    await use(host);
    host.stop();
  },
});

const built = (name) => fs.readFileSync(`out/phone/${name}`, 'utf8');
const SMALLEST = { width: 320, height: 568 };

test('the page is four files, under 100 kB compressed, with nothing inline', () => {
  const names = fs.readdirSync('out/phone').sort();
  expect(names).toEqual(['icon.svg', 'index.html', 'phone.css', 'phone.js']);
  expect(names.reduce((sum, name) => sum + gzipSync(built(name)).length, 0)).toBeLessThan(100_000);
  expect(built('index.html')).toContain('<html lang="en">');
  expect(built('index.html')).not.toMatch(/<style|style=|<script(?![^>]* src=)/);
  expect(built('phone.css')).not.toContain('@font-face');
});

// The build cannot rewrite these. Safari 15.0, Chrome 96 or Firefox 95 lacks each, or plain HTTP does.
const NEWER_SCRIPT = [
  /\.(at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with|isWellFormed|union|intersection|difference)\(/,
  /\.(keys|values|entries)\(\)\.(map|filter|some|every|find|forEach|toArray)\(/,
  /\b(Object\.(hasOwn|groupBy)|Map\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|Iterator\.|Intl\.Segmenter)\b/,
  /\b(structuredClone|reportError|requestIdleCallback|BroadcastChannel|AbortSignal\.|URL\.(canParse|parse))/,
  /\b(showModal|showPopover|requestSubmit|checkVisibility|startViewTransition)\b/,
  /\b(randomUUID|crypto\.subtle|wakeLock|serviceWorker|navigator\.(clipboard|locks))\b/,
  /\(\?<[=!]|\bstatic\s*\{|<dialog/,
];
const NEWER_STYLE = [
  /&|:has\(|@container|@layer|@property|@scope|@starting-style|subgrid|\((width|height|aspect-ratio)\s*[<>]/,
  /\b(color-mix|oklch|oklab|light-dark|round)\(|\d([dsl]v(h|w|min|max)|cq\w+|r?lh)\b/,
  /[{;](translate|scale|rotate|contain|text-wrap|accent-color):|overflow-wrap:anywhere|overflow(-[xy])?:clip/,
];

test('the page needs nothing that a five-year-old browser lacks', () => {
  const found = (text, patterns) => patterns.flatMap((pattern) => pattern.exec(text)?.[0] ?? []);
  // The CSS that is shared with the windows mixes colours, but only for tension, for forced colours, and in properties
  // that the page never reads.
  const css = built('phone.css');
  const style = css
    .replace(/(\[data-tension\]|forced-colors:active\)\{\.diagram)\{[^}]*\}/g, '')
    .replace(/(?<=[{;])(--[\w-]+):[^;}]*/g, (declaration, name) =>
      css.includes(`var(${name}`) ? declaration : '',
    );
  expect(found(built('phone.js'), NEWER_SCRIPT)).toEqual([]);
  expect(found(style, NEWER_STYLE)).toEqual([]);
  expect(found('a.at(-1); a{height:100dvh}', [...NEWER_SCRIPT, ...NEWER_STYLE])).toEqual(['.at(', '0dvh']);
});

async function expectUsable({ page }, { mayScroll = false } = {}) {
  expect(await axeViolations(page)).toEqual([]);
  const [across, down] = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth > innerWidth, scrollHeight > innerHeight];
  });
  expect({ across, down: down && !mayScroll }).toEqual({ across: false, down: false });
}

test('a pupil types the code, finds their name, and keeps the seat in one tab at a time', async ({
  phones,
  host,
}) => {
  const seats = ['<b>', 'Émile Z.', ...Array.from({ length: 98 }, (_, index) => `Pupil ${index}`)].map(
    seatNamed,
  );
  host.show({ screen: 'seats', isIndividual: true, seats });
  const phone = await phones.open(host.url, SMALLEST);
  await phone.typeCode('zzzz');
  await expect(phone.page.getByRole('alert')).toContainText('did not work');
  await expectUsable(phone);
  await phone.typeCode('abcd');

  await phone.button('<b>').click();
  host.show({ screen: 'seats', isIndividual: true, seats: seats.slice(1) });
  await expect(phone.page.getByRole('alert')).toContainText('Another device has just taken <b>.');
  await expect(phone.button('<b>')).toBeDisabled();
  await phone.page.getByLabel('Find your name').fill('emi');
  await expect(phone.page.getByRole('listitem')).toHaveCount(1);
  await expectUsable(phone);
  const taking = phone.takeSeat('Émile Z.');
  await expect.poll(() => host.received.at(-1)).toEqual({ kind: 'take-seat', seat: '2' });
  host.show(seated({ stage: 'lobby' }));
  await taking;

  const otherTab = await phones.open(host.url, { storage: phone.storage });
  await expect(otherTab.heading).toHaveText('You’re in!');
  await phone.button('Play here instead').click();
  await expect(otherTab.heading).toHaveText('The show is open in another tab');
  host.send({ kind: 'goodbye' });
  await expect(phone.heading).toHaveText('Thanks for playing!');
});

test('every way of responding fits the smallest phone, and sends the engine’s form', async ({
  phones,
  host,
}) => {
  const phone = await phones.open(`${host.url}#ABCD`, SMALLEST);
  const things = ['Ant', 'Blue whale', 'Cat', 'Cow'];
  const picture = { file: 'star.png', width: 512, height: 512, alt: 'A star' };
  const clock = { leftMs: 20_000, seconds: 30, isPaused: true };
  const choice = questionOf('choice', '<math data-style="color:red"><mi>x</mi></math>', things, { picture });
  const cases = Array.from({ length: 26 }, (_, index) => String(index + 1));
  const turns = [
    [prompted('question', { question: choice, clock }), () => phone.answer('B')],
    [prompted('question', { question: questionOf('number', 'How far?') }), () => phone.typeNumber('-3/4')],
    [
      prompted('question', { question: questionOf('order', 'Smallest first', things, { first: 'A' }) }),
      () => phone.order('ACDB'),
    ],
    [prompted('case', { show: 'deal' }, cases), () => phone.pickCase(17)],
    [prompted('offer', { show: 'deal', offer: '$128,500' }), () => phone.decide('No deal')],
  ];
  for (const [view, respond] of turns) {
    host.show(view);
    await expect(phone.status).not.toHaveText(/^\s*(Sent|$)/);
    await respond();
    await expectUsable(phone);
  }

  host.show(prompted('estimate', { locale: 'es' }));
  await expect(phone.button('Separador decimal')).toHaveText(',');
  await phone.page.keyboard.type(',5\n');
  await expect(phone.status).toContainText('Enviada');
  expect(host.received.flatMap(({ response }) => response ?? [])).toEqual([
    'B',
    '-3/4',
    'ACDB',
    '17',
    'no-deal',
    '0.5',
  ]);

  host.show(turns[0][0]);
  await expect(phone.page.locator('math')).toHaveCSS('color', 'rgb(255, 0, 0)');
  await phone.button('Make it bigger').click();
  await expect(phone.page.getByRole('dialog').getByAltText('A star')).toBeVisible();
  await phone.page.keyboard.press('Escape');
  await expect(phone.button('Make it bigger')).toBeFocused();

  const solution = { answer: 'C', text: 'Cat', working: ['It purrs.'] };
  host.show(seated({ question: { ...choice, solution }, response: 'B', isRight: false, prize: '$100' }));
  await expect(phone.heading).toHaveText('Not this time');
  await expect(phone.page.getByRole('main')).toContainText(
    /Right answer\s*C\s*Cat\s*Your answer\s*B\s*Blue whale/,
  );
  await expectUsable(phone, { mayScroll: true });
});

test('a guest spins a name or types one', async ({ phones, host }) => {
  const guest = { screen: 'guest', spunName: 'Bold Fox', mayType: true, problem: null, freeSeats: [] };
  host.show(guest);
  const phone = await phones.open(`${host.url}#abcd`, SMALLEST);
  await phone.button('Spin again').click();
  await expectUsable(phone);
  await phone.joinAsGuest('=1+1');
  await expect
    .poll(() => host.received.slice(1))
    .toEqual([{ kind: 'spin' }, { kind: 'join', typedName: '=1+1' }]);
  host.show({ ...guest, problem: 'That name is taken.' });
  await expect(phone.page.getByRole('alert')).toHaveText('That name is taken.');
  await expect(phone.page.getByLabel('Your name')).toHaveValue('=1+1');
});
