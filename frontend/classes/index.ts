/** The pages of accounts and classes. */

import "./classes.css";
import { enableForms } from "./forms";
import { keepFresh } from "./live";
import { localiseTimes } from "./times";

localiseTimes(document);
enableForms();
keepFresh();
