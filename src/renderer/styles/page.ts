// Imports the global styles that both windows share. `tokens.css` has the colours and sizes, and `base.css` has the
// reset and the shared classes. All other styles are inside their components.

import '@fontsource-variable/outfit';
import './tokens.css';
import './base.css';
import './segments.css';
import './native-controls.css';
import '../../messages/maths.css';
