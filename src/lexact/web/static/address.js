// The state of every page lives in the address: #/page?name=value.

export function current() {
  const [, page = "", query = ""] = location.hash.match(/^#\/([^?]*)\??(.*)$/s) ?? [];
  return { page, state: Object.fromEntries(new URLSearchParams(query)) };
}

/** Empty values are left out, and lists are joined by commas. */
export function link(page, state = {}) {
  const pairs = Object.entries(state)
    .map(([name, value]) => [name, value === true ? "1" : String(value || "")])
    .filter(([, value]) => value);
  const query = String(new URLSearchParams(pairs)).replaceAll("%3A", ":").replaceAll("%2C", ",");
  return `#/${page}${query && "?"}${query}`;
}

/** The address of this page with some of its state changed. */
export function changed(changes) {
  const { page, state } = current();
  return link(page, { ...state, ...changes });
}

/** Change the state and show it. With `replace`, Back skips this step. */
export function go(changes, { replace = false } = {}) {
  const address = changed(changes);
  history[replace || address === location.hash ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new Event("hashchange"));
}

/** Record what the page shows already. */
export function note(changes) {
  history.replaceState(null, "", changed(changes));
  dispatchEvent(new Event("addressnoted"));
}
