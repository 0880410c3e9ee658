import '../renderer/styles/tokens.css';
import '../messages/maths.css';
import '../diagrams/diagram.css';
import 'temml/dist/Temml-Local.css';

document.documentElement.classList.toggle('lacks-mathml', !('MathMLElement' in window));
