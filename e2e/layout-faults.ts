/** Runs in the page. Lists every control or text that is clipped, spills out of its box, or covers a control. */
export function layoutFaults() {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const faults = [];
  const name = (element) => (element.ariaLabel ?? element.textContent).trim().slice(0, 40) || element.tagName;
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true }) && !element.closest('.unseen, [inert]');
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;

  /** The visible part of a box. The rest may be scrolled out of view in a list or a form. */
  function inView(box, element) {
    const scroller = element.closest('.scrolls');
    const frame = scroller?.getBoundingClientRect() ?? box;
    const sides = scroller && getComputedStyle(scroller).overflowX === 'auto' ? frame : box;
    const [left, right] = [Math.max(box.left, sides.left), Math.min(box.right, sides.right)];
    const [top, bottom] = [Math.max(box.top, frame.top), Math.min(box.bottom, frame.bottom)];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  function checkBox(whole, element, label) {
    const box = inView(whole, element);
    if ((box.height === 0 && whole.height > 0) || (box.width === 0 && whole.width > 0)) return;
    if (!within(box, new DOMRect(0, 0, innerWidth, innerHeight)))
      faults.push(`${label} is outside the window`);
    for (let parent = element; parent; parent = parent.parentElement) {
      const isBox = parent.matches('button, td, th, li, section, dialog, main, header');
      if (isBox && !within(box, parent.getBoundingClientRect()))
        faults.push(`${label} spills out of its ${parent.tagName}`);
      // A dialog is drawn over the page, so it need not fit inside its parent elements.
      if (parent.matches('dialog')) break;
    }
  }

  const controls = [...scope.querySelectorAll('button, input, select, textarea')].filter(isShown);
  for (const [index, control] of controls.entries()) {
    checkBox(control.getBoundingClientRect(), control.parentElement, name(control));
    const box = inView(control.getBoundingClientRect(), control);
    // A notice is meant to cover the screen until it is dismissed.
    for (const other of controls.slice(index + 1).filter((other) => !other.closest('.notice'))) {
      const { left, right, top, bottom } = inView(other.getBoundingClientRect(), other);
      const overlap = Math.min(
        Math.min(right, box.right) - Math.max(left, box.left),
        Math.min(bottom, box.bottom) - Math.max(top, box.top),
      );
      if (overlap > 1) faults.push(`${name(control)} covers ${name(other)}`);
    }
  }

  for (const box of [...scope.querySelectorAll('.fitted')].filter(isShown))
    if (box.firstElementChild.offsetHeight > box.clientHeight) faults.push(`${name(box)} is cut off`);

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, textContent } = texts.currentNode;
    if (!textContent.trim() || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    // Text that ends in an ellipsis is measured by its element. Only the middle of the height is checked, because a
    // font's box is taller than its letters.
    const isCut = getComputedStyle(element).textOverflow === 'ellipsis';
    const { x, y, width, height } = (isCut ? element : range).getBoundingClientRect();
    checkBox(
      new DOMRect(x, y + height * 0.2, width, height * 0.6),
      element,
      `“${textContent.trim().slice(0, 40)}”`,
    );
  }
  return faults;
}
