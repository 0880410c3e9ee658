import fs from 'node:fs';
import { test } from '../e2e/primetime';

test('the icon, from its drawing', async ({ primetime }) => {
  await primetime.launch();
  const png = await primetime.page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 512, height: 512 });
    const logo = document.querySelector('h1 img');
    await logo.decode();
    canvas.getContext('2d').drawImage(logo, 0, 0, 512, 512);
    return canvas.toDataURL().split(',')[1];
  });
  fs.writeFileSync('resources/icon.png', png, 'base64');
});
