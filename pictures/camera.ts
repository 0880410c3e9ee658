const sessions = new WeakMap();

/**
 * A PNG of the page as it is now. It is compressed lightly, which takes a fraction of the time of `page.screenshot`, so
 * it is not for files that are committed.
 */
export async function snapshot(page) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  const { data } = await sessions.get(page).send('Page.captureScreenshot', { optimizeForSpeed: true });
  return Buffer.from(data, 'base64');
}
