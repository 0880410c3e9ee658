// The styles of every window.

import '@fontsource-variable/outfit';
import './tokens.css';
import './base.css';
import './segments.css';
import '../../messages/maths.css';
