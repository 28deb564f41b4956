// The theme and palette. Not a module, so that it runs before the first paint.
{
  const looks = document.documentElement.dataset;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (looks.theme ? looks.theme === "dark" : systemDark.matches);
  try {
    for (const key of ["theme", "palette"]) looks[key] = localStorage.getItem(key) ?? "";
  } catch {
    // Storage is switched off, and a choice lasts only until the page closes.
  }

  addEventListener("DOMContentLoaded", () => {
    const theme = document.getElementById("theme");
    const palette = document.getElementById("palette");
    const show = () => {
      theme.setAttribute("aria-pressed", isDark());
      palette.setAttribute("aria-pressed", looks.palette === "colour-blind");
    };
    const choose = (key, value) => {
      looks[key] = value;
      show();
      try {
        localStorage.setItem(key, value);
      } catch {
        // As above.
      }
    };
    theme.onclick = () => choose("theme", isDark() ? "light" : "dark");
    palette.onclick = () => choose("palette", looks.palette ? "" : "colour-blind");
    systemDark.onchange = show;
    show();
  });
}
