import { expect, test } from './primetime';
import { MILLIONAIRE } from './screens';

test('a child plays Starter with the one big button, and it never walks her away', async ({ primetime }) => {
  const choice = (letter) => primetime.button(new RegExp(`^${letter}: `));
  await primetime.launchQuick();
  const counters = primetime.page.getByRole('img', { name: /counter/ });
  await primetime.play(MILLIONAIRE, 'Play', 'Starter');
  await expect(counters).not.toContainText('?');

  await primetime.tryWrong();
  await expect(counters).toContainText('?');
  await primetime.missUsingWhatIsLeft();
  await primetime.button('Continue').click();
  await primetime.atQuestion(2);

  await primetime.button('Walk away').click();
  await primetime.button('Keep playing').click();
  await primetime.tryWrong();
  await primetime.sees('have another go');
  await choice(primetime.question.answer).click();
  await primetime.button('Final answer').click();
  await primetime.button('Continue').click();
  await primetime.atQuestion(3);
  await primetime.withdraw();
  await expect(primetime.result).toContainText(/You got 1 right!\s*HK\$1,000\s*You kept trying/);

  await primetime.button('Play again').click();
  await primetime.missTwice();
  await primetime.press('Enter');
  await primetime.withdraw();
  await expect(primetime.result).toContainText('1 question tried');
  await expect(primetime.page.getByRole('main')).not.toContainText('HK$0');
  await expect(primetime.announcement).not.toContainText(/HK\$0|You got/);
});
