import fs from 'node:fs';
import { expect, test } from './primetime';

test('a parent switches to a child on Learn, picks topics by key from two stretches, and she picks her badge', async ({
  primetime,
}) => {
  fs.cpSync('src/main/storage/fixtures/format-2/saves', primetime.saves, { recursive: true });
  await primetime.launch();
  const { page } = primetime;
  const radio = (name) => page.getByRole('radio', { name, exact: true });
  const topic = (name) => page.getByRole('checkbox', { name, exact: true });
  await primetime.button('Learn').click();
  await primetime.button(/^Playing:/).click();
  await primetime.button(/^Mei/).click();
  await expect(radio('Ages 5 to 7')).toBeChecked();
  await expect(topic('Number bonds and missing numbers')).toHaveAccessibleDescription('3 of 3 stars');
  await expect(primetime.region('Ages 5 to 7').getByRole('img', { name: 'You are here' })).toBeVisible();

  await radio('Ages 5 to 7').focus();
  await primetime.press('ArrowRight', 'ArrowRight', 'Tab', 'ArrowRight', 'ArrowDown', 'Space');
  await expect(topic('Divide by 3')).toBeChecked();
  await expect(radio('Ages 5 to 7')).toHaveAccessibleDescription(/1\s+chosen/);
  await primetime.sees('2 topics chosen');

  await primetime.choose('Trophies');
  await expect(radio('Frog')).toBeChecked();
  await expect(radio('Cat')).toBeDisabled();
  await primetime.sees('3 more stars for your next badge');
  await radio('Frog').focus();
  await primetime.press('ArrowLeft');
  const worn = primetime.button('Playing: Mei').locator('[data-badge]');
  await expect(worn).toHaveAttribute('data-badge', 'chick');
  await expect.poll(() => worn.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await primetime.call('remember', { badge: 'egg' });
  expect((await primetime.call('lobby')).value.badge).toBe('chick');

  await primetime.goHome();
  await expect(primetime.button('Practice')).toHaveAccessibleDescription(/2 topics chosen\s*3 stars/);
  await primetime.button('Practice').click();
  await primetime.withdraw();
  await expect(primetime.result.getByRole('heading')).toHaveText('Practice done');
  await expect(primetime.result.getByRole('list', { name: 'What you gained' })).toHaveCount(0);
  await expect(primetime.button('Play again')).toBeFocused();
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});
