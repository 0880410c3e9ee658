import 'temml/dist/Temml-Local.css';
import './maths.css';
import temml from 'temml';
import { isDrawable, MATHS_LIMITS } from '../../engine/questions/packs/pack';

/** LaTeX with a mistake in it is left as it was typed. */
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
