/** The panel's entry point. */

import "@vscode/codicons/dist/codicon.css";
import "./styles/page.css";
import "./styles/terms.css";
import "./styles/pieces.css";
import "./styles/search.css";
import "./styles/fixes.css";
import "./styles/narrow.css";
import { render } from "preact";
import { App } from "./App";

// The keys are shown only while they would reach the panel.
const noteFocus = () => document.body.classList.toggle("focused", document.hasFocus());
window.addEventListener("focus", noteFocus);
window.addEventListener("blur", noteFocus);
noteFocus();

render(<App />, document.body);
