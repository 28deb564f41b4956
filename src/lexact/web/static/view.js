// Bringing the result or the error of an action into view.

export const TEXT_FIELD = "input:is([type=text], [type=search]), textarea";
const ENOUGH_PX = 160;

// True from an action until the person goes on to something else, such as typing or scrolling.
let awaited = false;

/**
 * Scroll no more than it takes to show the start of an element, if an action is waiting for it.
 * @param {Element} element
 */
export function bringIntoView(element) {
  const { top, height } = element.getBoundingClientRect();
  if (!awaited || height === 0) return;
  const ceiling = Math.max(0, document.querySelector(".top")?.getBoundingClientRect().bottom ?? 0);
  const floor = innerHeight - (document.getElementById("notices")?.offsetHeight ?? 0);
  if (top < ceiling || top + Math.min(height, ENOUGH_PX) > floor)
    element.scrollIntoView({
      block: height > floor - ceiling || top < ceiling ? "start" : "nearest",
    });
}

/**
 * Follow the actions inside `main`. Whatever an alert or a status there says comes into view.
 * @param {HTMLElement} main
 */
export function watchActions(main) {
  const inText = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.matches(TEXT_FIELD);
  const inMain = (/** @type {Event} */ { target }) => main.contains(/** @type {Node} */ (target));
  addEventListener("click", (event) => (awaited = inMain(event) && !inText(event)), true);
  addEventListener("input", (event) => (awaited = !inText(event)), true);
  addEventListener("submit", () => (awaited = true), true);
  for (const type of ["wheel", "touchmove"])
    addEventListener(type, () => (awaited = false), { passive: true });

  new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    const messages = [...main.querySelectorAll("[role=alert], [role=status]")];
    const message = messages.find((said) =>
      added.some((node) => said.contains(node) || node.contains(said)),
    );
    if (message?.textContent) bringIntoView(message);
  }).observe(main, { childList: true, subtree: true });
}
