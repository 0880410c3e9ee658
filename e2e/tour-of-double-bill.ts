import { expect } from './primetime';

export async function doubleBill(primetime, look) {
  primetime.country = 'ES';
  await primetime.launchQuick();
  await primetime.button('Double bill').click();
  await primetime.boardAt('Standard');
  await primetime.climbTo(3);
  await primetime.press('f', 'Enter');
  await primetime.button('Continue').click();
  await primetime.sees('Your €2,000 is now the average of ten cases. One of them holds €10,000!');

  await primetime.goHome();
  await primetime.button('Double bill').click();
  await primetime.button('Take it to the Banker').waitFor();
  await look('bill-hand-over');
  await primetime.press('Enter');
  await primetime.typeCase(1);
  await primetime.openAny(2);
  await primetime.decide('d');
  await primetime.toResult();
  await expect(primetime.result).toContainText(
    /Millionaire\s*€2,000.*Deal or No Deal.*Number 1 in your top ten/,
  );
  await look('bill-result');

  await primetime.button('Review').click();
  await primetime.region('Question 1').waitFor();
  await primetime.choose('Deal or No Deal');
  await primetime.sees('Every case is closed');
  await primetime.menu('History');
  await primetime.sees('€2,000 at half-time');
}
