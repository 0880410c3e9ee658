// A whole game of each way to play, with the real app and real pages as phones.
import fs from 'node:fs';
import path from 'node:path';
import { readXlsx } from 'hucre/xlsx';
import { HostConsole } from './console';
import { SIDEWAYS, SMALLEST } from './phone';
import { expectHeadings, seatedPhone, test } from './phone-host';
import { expect } from './primetime';

const [RIGHT, WRONG] = ['That’s right!', 'Not this time'];

async function savedReport(primetime, name) {
  const file = path.join(primetime.folder, name);
  await primetime.answerFileDialogs(file);
  await primetime.button('Save…').click();
  await expect(primetime.dialog).toContainText(`Saved ${name}`);
  return fs.readFileSync(file);
}

//            Picture  Number  Order  Rungs
//   Amara    right    right   right  3
//   <b>      right    wrong   right  2
//   Dev      none     right   right  2      He has no phone, so the host marks him.
//   Emma                      right  1      She arrives during the number.
//   =A1+1    wrong    wrong   wrong  0      Its first answer is right, and is then changed.
test('Everyone plays: a class, with a pupil who has no phone and one who is late', async ({
  primetime,
  host,
  phones,
}) => {
  const names = ['Amara Okafor', '<b>', '=A1+1', 'Dev Patel', 'Emma Stone'];
  const { id: classId, pupils } = await host.addClass('4B', names);
  const absentIds = pupils.filter(({ name }) => name === 'Emma Stone').map(({ id }) => id);
  const { right, wrong } = await host.startOnEveryKind({ classId, absentIds, isIndividual: true });
  const url = await host.url();
  const room = await Promise.all([
    seatedPhone(phones, url, 'Amara O.', SMALLEST),
    seatedPhone(phones, url, '<b>', SIDEWAYS),
    seatedPhone(phones, url, '=A1+1'),
  ]);
  const [amara, bold, formula] = room;
  await expect(host.page.getByRole('list', { name: 'Who has joined' })).toContainText('<b>');
  await primetime.sees('3 of 4 have joined');
  const desk = new HostConsole(host);
  const markDevRight = async () => {
    await host.step('Mark 1 with no phone');
    await desk.tap('Dev Patel');
  };

  await test.step('a choice, with a picture', async () => {
    await host.step('Start the show', 'Show the choices');
    await expect(bold.page.getByRole('banner')).toContainText('<b>');
    await expect(amara.page.locator('math mn')).toHaveCSS('color', 'rgb(255, 0, 0)');
    await amara.button('Make it bigger').click();
    const picture = amara.page.getByRole('dialog').getByAltText('A circle');
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    await amara.page.keyboard.press('Escape');
    await expect(amara.button('Make it bigger')).toBeFocused();
    await Promise.all(room.map((phone) => phone.answer(right.letter)));
    await formula.answer(wrong.letter);
    await Promise.all([amara.expectUsable(), bold.expectUsable()]);
    await host.step('Lock in');
    await expect(amara.lettered(wrong.letter)).toBeDisabled();
    await host.step('Reveal');
    await expectHeadings(room, RIGHT, RIGHT, WRONG);
    await expect(amara.main).toContainText(/Your prize\s*HK\$8,000\s*Your place\s*1st/);
    await host.step('Mark 1 with no phone', /^No answer from/, 'Explain');
    await expect(formula.main).toContainText(/Right answer.*A triangle.*Your answer.*Count its corners/s);
    await amara.expectUsable({ mayScroll: true });
  });

  await host.step('Standings', 'Next question');
  await desk.letIn('Emma Stone');
  const emma = await seatedPhone(phones, url, 'Emma S.');
  await expect(emma.main).toContainText('You start at the next question.');

  await test.step('a number', async () => {
    await Promise.all(room.map((phone) => phone.typeNumber(phone === amara ? right.number : wrong.number)));
    await amara.expectUsable();
    await host.step('Lock in', 'Reveal');
    await expectHeadings(room, RIGHT, WRONG, WRONG);
    await markDevRight();
  });

  await test.step('an order', async () => {
    await host.step('Standings', 'Next question', 'Show what to order');
    await Promise.all([...room, emma].map((phone) => phone.order((phone === formula ? wrong : right).order)));
    await amara.expectUsable();
    await host.step('Lock in', 'Reveal');
    await markDevRight();
    await host.step('The podium');
  });

  await expectHeadings(room, 'You won!', 'You’re on the podium!', 'Thanks for playing!');
  await expect(emma.main).toContainText(/HK\$8,000\s*Your place\s*4th/);
  await expect(host.page.getByRole('list', { name: 'The podium' })).toContainText('<b>');
  await host.report('Standings');
  const standings = (await host.rowsIn('Standings')).map((cells) => cells.slice(0, 3).join(' '));
  expect(standings).toEqual([
    expect.stringMatching(/^1.* Amara Okafor HK\$1,000,000$/),
    expect.stringMatching(/^2.* <b> HK\$60,000$/),
    expect.stringMatching(/^2.* Dev Patel HK\$60,000$/),
    expect.stringMatching(/^4.* Emma Stone HK\$8,000$/),
    expect.stringMatching(/^5.* =A1\+1 /),
  ]);

  await test.step('the names stay text in the report’s files', async () => {
    await primetime.button('Save or print…').click();
    const { sheets } = await readXlsx(await savedReport(primetime, 'show.xlsx'));
    const { rows } = sheets.find(({ name }) => name === 'Standings');
    expect(rows.slice(3, 8).map(([, name]) => name)).toEqual([
      'Amara Okafor',
      '<b>',
      'Dev Patel',
      'Emma Stone',
      '=A1+1',
    ]);
    await primetime.choose('CSV');
    const csv = String(await savedReport(primetime, 'show.csv'));
    expect(csv).toMatch(/^'=A1\+1[,;]/m);
    expect(csv).toMatch(/^<b>[,;]/m);
  });
});

/** The letters of Fastest Finger's sums, from the smallest to the largest. */
async function smallestFirst(phone) {
  const sums = await Promise.all(
    [...'ABCD'].map(async (letter) => {
      const [, first, second] = /(\d+)\s*\+\s*(\d+)/.exec(await phone.lettered(letter).innerText());
      return { letter, total: Number(first) + Number(second) };
    }),
  );
  return sums
    .sort((a, b) => a.total - b.total)
    .map(({ letter }) => letter)
    .join('');
}

test('Hot seat: guests play Fastest Finger and vote, and walk into the next show', async ({
  primetime,
  host,
  phones,
}) => {
  const { right, wrong } = await host.startOnEveryKind({ way: 'hot-seat' });
  await host.inPhonesDialog(async (dialog) => {
    await dialog.getByRole('switch', { name: 'Guests may type their names' }).click();
    await dialog.getByLabel('Guest with no phone').fill('Gran');
    await primetime.button('Add').click();
    await dialog.getByRole('option', { name: 'Gran: No phone' }).waitFor();
  });
  const url = await host.url();
  const [winner, hasty] = await Promise.all([phones.open(url, SMALLEST), phones.open(url)]);

  await test.step('a typed name waits for the host', async () => {
    await hasty.joinAsGuest();
    await winner.expectUsable();
    await winner.joinAsGuest('Gran');
    await expect(winner.page.getByRole('alert')).toHaveText('Someone in this show already has that name.');
    await winner.page.getByLabel('Your name').fill('<b>');
    await winner.button('Ask to join').click();
    await expect(winner.heading).toHaveText('Hello, <b>!');
    expect(JSON.stringify(await primetime.call('projection'))).not.toContain('<b>');
    await host.inPhonesDialog(() => primetime.button('Let in <b>').click());
    await expect(winner.heading).toHaveText('You’re in!');
  });

  await test.step('the first order is wrong, so the second wins, ahead of one that the host enters', async () => {
    await host.step('Start the show', 'Show what to order');
    await expect(winner.page.locator('#asked')).toHaveText(/smallest first\??$/);
    const order = await smallestFirst(winner);
    await hasty.order([...order].reverse().join(''));
    await host.page.getByLabel('Their order').fill(order);
    await primetime.press('Enter');
    await winner.order(order);
    await host.step('Reveal');
    await expectHeadings([winner, hasty], RIGHT, WRONG);
    const fastest = host.page.getByRole('list', { name: 'The fastest' }).getByRole('listitem');
    await expect(fastest).toHaveText([/<b>\s*[\d.]+ s/, /Gran\s*No phone/]);
    await host.step('Seat <b>');
  });

  await test.step('a late guest votes too, and the bars follow each vote', async () => {
    const late = await phones.open(url);
    await late.joinAsGuest();
    await expectHeadings([winner, late], 'Hot seat! Question 1', 'Question 1');
    await host.step('Show the choices');
    await expect(winner.status).toHaveText('Tap your answer');
    await primetime.press('v');
    await expectHeadings([hasty, late], 'Ask the Audience');
    const shareOfRight = async () =>
      (await host.shown()).room.scene.question.help.audience['ABCD'.indexOf(right.letter)];
    await late.answer(right.letter);
    expect(await shareOfRight()).toBe(100);
    await hasty.answer(wrong.letter);
    expect(await shareOfRight()).toBe(50);
    await primetime.sees('2 of 3 voted');
    await host.step('Close the vote');
  });

  await winner.answer(right.letter);
  await winner.expectUsable();
  await host.step('Lock in', 'Reveal', 'Explain', 'Next question');
  await winner.typeNumber(right.number);
  await host.step('Lock in', 'Reveal', 'Next question', 'Show what to order');
  await winner.order(right.order);
  await host.step('Lock in', 'Reveal');
  await expect(winner.heading).toHaveText(RIGHT);
  await host.step('The podium');
  await expect(winner.main).toContainText(/You won!.*<b>.*HK\$1,000,000/s);
  await expect(host.page.getByRole('main')).toContainText(/<b>.*HK\$1,000,000/s);

  await test.step('nobody joins the next show again', async () => {
    await host.leave();
    await expect(hasty.main).toContainText('Keep this page open for the next one.');
    await host.startWith({ way: 'deal', isIndividual: true, boardId: 'quick' });
    await expectHeadings(phones.all, 'You’re in!');
    await expect(winner.main).toContainText('<b>');
    expect(await host.url()).toBe(url);
  });
});

// The shared case holds 1,000 points, and the last one on stage holds 5. The host is the Banker.
//
//   Owls    deals at the first offer, of 100.
//   Bees    has no phone, and the host enters its deal at the second, of 150.
//   <b>     keeps the case, for 1,000.
//   =1+1    gets its phone only in the second round, and swaps, for 5.
test('Deal or No Deal: teams open cases in turn, and deal in secret', async ({ primetime, host, phones }) => {
  const teams = ['Owls', '<b>', '=1+1', 'Bees'].map((name) => ({ name }));
  await host.startWith({ way: 'deal', boardId: 'quick', banker: 'person', teams });
  const url = await host.url();
  const [owls, bold] = await Promise.all([
    seatedPhone(phones, url, 'Owls', SMALLEST),
    seatedPhone(phones, url, '<b>', SIDEWAYS),
  ]);
  const [ours, ...cases] = host.casesWith(1000, 1, 10, 25, 50, 100, 250, 500, 750);
  const offer = async (text) => {
    await expect(host.page.getByLabel('The Banker’s offer')).toBeFocused();
    await host.page.keyboard.type(`${text}\n`);
    await host.step('Tell the room');
  };

  await host.step('Start the show');
  await host.openCases(ours);
  await expectHeadings([owls, bold], 'Your turn! Pick a case', 'Watch the big screen');
  await owls.expectUsable();
  await owls.pickCase(cases.shift());
  await bold.pickCase(cases.shift());
  await expect(bold.heading).toHaveText('Watch the big screen');
  await offer('100');

  await test.step('the room learns the decisions together', async () => {
    await expect(owls.heading).toHaveText(/The Banker offers\s*100 points/);
    await Promise.all([owls.decide('Deal'), bold.decide('No deal')]);
    await Promise.all([owls.expectUsable(), bold.expectUsable()]);
    const projected = async () =>
      (await primetime.call('projection')).value.room.seats.map(({ response }) => response);
    expect(await projected()).toEqual(['given', 'given', null, null]);
    await host.step('Show the decisions');
    await expect.poll(projected).toEqual(['deal', 'no-deal', null, null]);
    await host.step('The rest play on');
    await expect(owls.main).toContainText(/It’s yours!\s*100 points/);
  });

  const formula = await seatedPhone(phones, url, '=1+1');
  await formula.pickCase(cases.shift());
  await primetime.sees(/^Bees: open/);
  await host.openCases(cases.shift());
  await offer('150');
  await host.atStep('Show the decisions');
  await primetime.press('d');
  await host.step('Show the decisions', 'The rest play on');
  for (const [index, number] of cases.entries()) {
    const opener = [bold, formula][index % 2];
    await opener.pickCase(number);
    await expect(opener.heading).toHaveText('Watch the big screen');
    await offer('200');
    await Promise.all([bold.decide('No deal'), formula.decide('No deal')]);
    await host.step('Show the decisions', 'Play on');
  }
  await Promise.all([bold.decide('Keep'), formula.decide('Swap')]);
  await host.step('Show the decisions', 'Open our case', 'The podium');

  await expect(bold.main).toContainText(/You won!.*<b>.*1,000 points.*1st/s);
  await expect(formula.main).toContainText(/=1\+1.*5 points.*4th/s);
  expect(await host.standings()).toEqual([
    expect.stringMatching(/^1\w* <b> 1,000 points Ke/),
    expect.stringMatching(/^2\w* Bees 150 points .*2/),
    expect.stringMatching(/^3\w* Owls 100 points .*1/),
    expect.stringMatching(/^4\w* =1\+1 5 points Swap/),
  ]);
});
