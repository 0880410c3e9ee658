/**
 * Text that is the same in every language: game codes, C++ libraries, the database's name, LaTeX and the money sign.
 */
const NOT_WORDS = /\b\w{4}-\w{4}-\w{4}\b|libc\+\+|libstdc\+\+|msvc(-legacy)?|primetime\.db|\\frac|HK\$/g;

/** Runs in the page. Returns every text that it shows or gives to screen readers, apart from a pack's own text. */
function textsOnPage() {
  const texts = [document.title];
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode())
    if (nodes.currentNode.parentElement.translate) texts.push(nodes.currentNode.textContent);
  for (const name of ['aria-label', 'title', 'placeholder', 'alt']) {
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  }
  return texts;
}

/**
 * Returns the texts that were not translated. The pseudo-language has no ASCII letters, so any word in them was missed.
 */
export async function untranslatedTexts({ page }, playerNames) {
  const withoutNames = (text) => playerNames.reduce((rest, name) => rest.replaceAll(name, ''), text);
  const texts = await page.evaluate(textsOnPage);
  return texts.filter((text) => /[a-z]{2}/i.test(withoutNames(text).replace(NOT_WORDS, '')));
}
