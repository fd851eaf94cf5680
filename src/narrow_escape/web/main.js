/** Starts whichever page the server named on the body. */

import { showPage } from "./pages.js";

showPage();
