/** Loaded by every page, in the head and not deferred, so that the theme is set before anything is painted. */

import "./index.css";
import { enableCopying } from "./copy";
import { hideContent, showContent } from "./loading";
import { enableDialogs, enableMenus } from "./overlays";
import { enableTabs } from "./tabs";
import { applyTheme, enableThemeSwitch } from "./theme";

applyTheme();
hideContent();
document.addEventListener("DOMContentLoaded", () => {
  showContent();
  enableThemeSwitch();
  enableTabs();
  enableDialogs();
  enableMenus();
  enableCopying();
});
