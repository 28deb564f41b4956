// Runs before the first paint, so it is no module. It also has to run in a browser that is too old.

function applyLooks() {
  try {
    for (const name of ["theme", "palette"])
      document.documentElement.dataset[name] = localStorage.getItem(name) || "";
  } catch (denied) {
    console.warn(denied); // a choice then lasts until the page closes
  }
}
applyLooks();
addEventListener("storage", applyLooks);

// Of all that the page uses, browsers learned light-dark() last.
if (!CSS.supports("color", "light-dark(red, red)")) document.documentElement.className = "too-old";
