import { Host } from './host';
import { expect, test } from './primetime';
import { DRAWINGS, offerPicture } from './test-pictures';

const TITLE = 'Ana & <b>Ben</b>';

/** Waits until the stored pictures that a page has loaded have these widths. */
const expectPictures = (page, widths) =>
  expect
    .poll(() =>
      page
        .locator('img[src*="/media/"]')
        .evaluateAll((images) =>
          [...new Set(images.map(({ naturalWidth }) => naturalWidth))].sort((a, b) => a - b),
        ),
    )
    .toEqual(widths);

test('a wedding has its own title, picture and colours before, during and after the show', async ({
  primetime,
}) => {
  await primetime.launchQuick();
  const [host, { page, dialog }] = [new Host(primetime), primetime];
  await host.setUp({ teams: ['Best man', ''] });
  await primetime.openProjector();
  const { projector } = primetime;
  await expect(projector.getByRole('heading')).toHaveText('Primetime');

  await primetime.button(/^Badge of Best man/).click();
  await offerPicture(primetime, Buffer.from('Not a picture'));
  await primetime.button('Use a photograph…').click();
  await dialog.getByRole('alert').waitFor();
  await offerPicture(primetime, DRAWINGS.tall());
  await primetime.button('Use a photograph…').click();
  await primetime.button('Badge of Best man: Photograph').waitFor();

  await host.openOptions();
  await primetime.button('Change the look…').click();
  await dialog.getByLabel('Title').fill('W'.repeat(61));
  await primetime.press('Enter');
  await expect(dialog.getByRole('alert')).toHaveText('A title can have up to 60 characters.');
  await dialog.getByLabel('Title').fill(TITLE);
  await offerPicture(primetime, DRAWINGS.wide());
  await primetime.button('Choose a picture…').click();
  await primetime.button('Change it…').waitFor();
  await primetime.choose('Rose');
  await primetime.press('Escape');
  await expect(projector.getByRole('heading')).toHaveText('Primetime');
  await primetime.button('Change the look…').click();
  await primetime.button('Use this look').click();
  await expect(projector.getByRole('heading')).toHaveText(TITLE);
  await expectPictures(projector, [1500]);

  async function expectLook() {
    for (const each of [page, projector]) {
      await expect(each.locator('[data-scheme=rose]').getByText(TITLE)).toBeVisible();
      await expectPictures(each, [300, 1500]);
    }
    await expect(projector.getByRole('main')).not.toContainText('Primetime');
  }
  await host.start();
  await expectLook();
  await host.playQuestion('RW');
  await host.step('Show the choices', 'Lock in');
  await host.enter('RW');
  await host.step('Reveal');
  await host.passWorking();
  await host.step('Standings');
  await primetime.press('f', 'Space');
  await projector.getByRole('list', { name: 'The podium' }).waitFor();
  await expectLook();
  await primetime.goHome();
  await expect(projector.getByRole('heading')).toHaveText(TITLE);
  await expectPictures(projector, [1500]);
});
