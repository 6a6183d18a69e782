/** The panel's entry point. */

import "@vscode/codicons/dist/codicon.css";
import "./styles/page.css";
import "./styles/terms.css";
import "./styles/search.css";
import "./styles/narrow.css";
import { render } from "preact";
import { App } from "./App";

render(<App />, document.body);
