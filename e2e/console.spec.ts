import { HostConsole } from './console';
import { Host } from './host';
import { expect, test } from './primetime';

async function classOf(primetime, names) {
  await primetime.launchQuick();
  const host = new Host(primetime);
  return { host, desk: new HostConsole(host), ...(await host.addClass('4B', names)) };
}

const labelsIn = (list) =>
  list.getByRole('option').evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

test('on one screen, pupils are marked by mouse and by keys, repairs need no Undo, and a tie is settled', async ({
  primetime,
}) => {
  const { host, desk, id, pupils } = await classOf(primetime, ['Ada', 'Ben', 'Émile', 'Mum', 'Zoe']);
  const request = { classId: id, isIndividual: true, absentIds: [pupils[4].id], length: 3, standings: 'end' };
  await host.startWith(request);
  const { page, dialog } = primetime;

  await host.step('Show the choices', 'Lock in');
  await expect(desk.pupils).toHaveCount(0);
  await host.step('Reveal');
  await desk.tap('Ada', 'Ben', 'Ada');
  const wrong = host.keyFor('W');
  await primetime.press(wrong, 'ArrowDown');
  await expect(page.getByRole('combobox')).toBeFocused();
  // These letters would otherwise mute the sound and undo a tap.
  await page.keyboard.type('mu\nemi\n');
  await expect
    .poll(() => labelsIn(desk.pupils))
    .toEqual(['Ada', 'Ben: Wrong', `Émile: ${wrong}, wrong`, `Mum: ${wrong}, wrong`]);
  await expect(primetime.button('Mute')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('$', { useInnerText: true });
  await host.atStep('The other one had it');
  await primetime.press('PageDown');
  await expect(desk.pupils).toHaveCount(0);

  await host.passWorking();
  await host.step('Next question');
  await desk.letIn('Zoe');
  await desk.skip();
  host.asked++;
  await host.step('Show the choices', 'Lock in', 'Reveal');
  await primetime.press('y');
  await desk.tap('Ben', 'Zoe');
  await host.step('The other 3 missed it');
  await host.passWorking();
  await host.step('The podium');

  // Ada, Ben and Zoe have one rung each. The repairs leave Ben and Mum with two.
  await desk.void(3);
  await desk.repair(3, null, 'Count it again', 'Question 3 counts again');
  await desk.correct(1, 'Ben', 'Right');
  await desk.correct(1, 'Mum', host.game.questions[0].answer);
  await desk.giveRung('Mum');
  await desk.repair('Give or take a rung', 'Émile', 'Take a rung', 'No rung can be taken from Émile');
  await desk.openRepairs('Give or take a rung');
  await expect.poll(() => labelsIn(dialog)).toEqual(['Ada', 'Ben', 'Émile', 'Mum: +1', 'Zoe']);
  await primetime.press('Escape', 'Space', 'Enter', 'PageDown', 'ArrowRight', 't');

  await expect(page.getByLabel('The number from Ben')).toBeFocused();
  await page.keyboard.type('lots\n');
  await expect(host.controls).toContainText('lots is not a number');
  await primetime.press('Escape');
  await page.keyboard.type('1,000\n');
  await expect(page.getByLabel('The number from Mum')).toBeFocused();
  await host.step('Reveal');
  await primetime.button('Enter answers').click();
  await page.keyboard.type('100\n');
  await expect(page.getByLabel(/^The number from/)).toHaveCount(0);
  await host.step('Reveal', 'The podium');
  await expect(host.controls).toContainText('Well done, Mum!');
});

test('beside a projector, the clock stays in step, and the room gets no name and no next question', async ({
  primetime,
}) => {
  const { host, desk, id } = await classOf(primetime, ['Ada', 'Ben', 'Cy']);
  await host.startWith({ classId: id, isIndividual: true, length: 3, countdown: 60 });
  await primetime.openProjector();
  await host.confirmPrivate();
  await expect(primetime.region('Only you see this')).toContainText('Next: question 2');

  await host.step('Show the choices', 'Start the clock');
  await primetime.press('t');
  const [ours, theirs] = primetime.pages.map((page) => page.getByRole('timer'));
  await expect(theirs).toHaveAccessibleName(/^Paused/);
  const left = Number(await ours.innerText());
  await primetime.press('+');
  for (const timer of [ours, theirs]) await expect(timer).toHaveText(String(left + 15));
  await primetime.button('Restart the clock').click();
  await expect(theirs).toHaveAccessibleName(/^(60|5\d) seconds left/);

  await host.step('Lock in', 'Reveal');
  await desk.mark('Cy');
  await expect(primetime.projector.getByRole('main')).toContainText('2 of 3');
  await expect(primetime.projector.getByRole('main')).not.toContainText(/Ada|Cy/);
  expect(
    JSON.stringify(await primetime.projector.evaluate(() => window.api.call('projection'))),
  ).not.toContain('upNext');
});

test('the hot seat goes on to a pupil, and to a guest by name', async ({ primetime }) => {
  const { host, desk, id, pupils } = await classOf(primetime, ['Ada', 'Ben']);
  await host.startWith({ way: 'hot-seat', classId: id, contestantId: pupils[0].id });
  const answerAndWalkAway = async (name) => {
    await expect(primetime.region('What the room sees')).toContainText(name);
    await host.step('Show the choices');
    await primetime.press('a');
    await host.atStep('Lock in');
    await primetime.press('f', 'Space');
    await host.step('Explain', 'The podium');
    await primetime.button('Next contestant').click();
  };
  await answerAndWalkAway('Ada');
  await expect.poll(() => labelsIn(primetime.dialog)).toEqual(['Ben']);
  await primetime.button('Pick at random').click();
  await answerAndWalkAway('Ben');

  await primetime.page.keyboard.type('ben\n');
  await expect(primetime.dialog.getByRole('alert')).toContainText('has had a turn');
  await primetime.dialog.getByRole('textbox').fill('<b>Gran');
  await primetime.press('Enter');
  await expect(primetime.region('What the room sees')).toContainText('<b>Gran');
  await desk.skip();
});
