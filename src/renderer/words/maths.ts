import 'temml/dist/Temml-Local.css';
import './maths.css';
import temml from 'temml';
import { isDrawable, MATHS_LIMITS } from '../../engine/questions/packs/pack';

/**
 * Replaces an element's content with the LaTeX, drawn as maths. If the LaTeX cannot be drawn, the element is left as it
 * is.
 */
export function drawMaths(latex: string, element: HTMLElement): void {
  if (!isDrawable(latex)) return;
  const drawn = document.createElement('span');
  try {
    temml.render(latex, drawn, MATHS_LIMITS);
  } catch {
    return;
  }
  element.replaceChildren(...drawn.childNodes);
}
