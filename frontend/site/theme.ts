/** `<html data-theme>` is the user's choice, or else the system's. */

const system = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (system.matches ? "dark" : "light");

export function applyTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? systemTheme();
}

export function enableThemeSwitch(): void {
  system.addEventListener("change", applyTheme);
  addEventListener("storage", applyTheme);
  document.querySelector("#theme-switch")?.addEventListener("click", () => {
    const wanted = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    // Switching back to the system's theme follows the system again.
    if (wanted === systemTheme()) localStorage.removeItem("theme");
    else localStorage.setItem("theme", wanted);
    applyTheme();
  });
}
