// The parts that pages share: fields, tables, and the empty, waiting and error states.

import { changed, go } from "./address.js";
import { get, Refusal } from "./api.js";
import { announce, fill, h, number } from "./dom.js";
import { cancel } from "./jobs.js";
import { worded } from "./messages.js";
import { bringIntoView, TEXT_FIELD } from "./view.js";

const SPINNER_DELAY_MS = 250;

export const card = (title, ...children) => h("section.card", title && h("h2", title), children);
export const hint = (...text) => h("p.hint", text);
export const badge = (text, kind = "") => h(`span.badge.${kind}`, text);

export const button = (label, onclick, kind = "", more = {}) =>
  h(`button.button.${kind}`, { type: "button", onclick, "data-key": label, ...more }, label);

export const submit = (label, kind = "primary") =>
  h(`button.button.${kind}`, { type: "submit" }, label);

export const field = (label, control) => h("label.field", h("span", label), control);

const LITERAL = {
  autocomplete: "off",
  autocapitalize: "none",
  autocorrect: "off",
  spellcheck: "false",
};
export const input = (name, more = {}) => h("input", { name, type: "text", ...LITERAL, ...more });
export const textarea = (name, more = {}) => h("textarea", { name, rows: 5, ...LITERAL, ...more });

/** `choices` are pairs of a value and its label, and the first is the usual default. */
export const select = (name, choices, usual = choices[0][0]) =>
  h(
    "select",
    { name },
    choices.map(([value, label]) => h("option", { value, selected: value === usual }, label)),
  );

export const toggle = (name, label) =>
  h("label.toggle", h("input", { name, type: "checkbox", role: "switch" }), h("span", label));

export const filePicker = (label, onPick) =>
  h(
    "label.button.picker",
    label,
    h("input.unseen", {
      type: "file",
      onchange(event) {
        event.stopPropagation();
        const [file] = this.files;
        this.value = ""; // so that the same file can be chosen again
        if (file) onPick(file);
      },
    }),
  );

/** Keep typing going to `box`: a click inside `area` leaves the focus there, and a letter brings it back. */
export function keepTyping(area, box) {
  area.addEventListener("mousedown", (event) => {
    if (event.target !== box && document.activeElement === box) event.preventDefault();
  });
  document.onkeydown = (event) => {
    const letter = /^\p{L}$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
    if (letter && box.isConnected && !event.target.matches(TEXT_FIELD)) box.focus();
  };
  if (matchMedia("(hover: hover)").matches) box.focus({ preventScroll: true }); // a phone would open its keyboard
}

export const disclosure = (label, ...children) =>
  h("details", h("summary", label), h("div.stack", children));

export function form(onSubmit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit(values(event.target));
  };
  return h("form.stack", { onsubmit }, children);
}

// A press that takes the focus from a field makes it report its change before the click.
let pressed = false;
addEventListener(
  "mousedown",
  (e) => (pressed = Boolean(e.target.closest?.("a, button, .button"))),
  true,
);
addEventListener("mouseup", () => (pressed = false), true);

/** A form whose every change goes into the address at once. */
export function liveForm(...children) {
  const element = form((state) => go(state), children);
  element.addEventListener("change", () => {
    if (!pressed) return go(values(element));
    // To redraw now would take away what is being clicked.
    const address = changed(values(element));
    history.pushState(null, "", address);
    const show = () => location.hash === address && go({});
    addEventListener("mouseup", () => setTimeout(show), { once: true });
  });
  return element;
}

const named = (element) => [...element.elements].filter((control) => control.name);

/** A form as state. Defaults are empty, which keeps them out of the address. */
export function values(element) {
  const read = (control) => {
    if (control.type === "checkbox") return control.checked;
    return control.selectedOptions?.[0].defaultSelected ? "" : control.value.trim();
  };
  return Object.fromEntries(named(element).map((control) => [control.name, read(control)]));
}

/** Show the state in a form, and return it with the form's defaults filled in. */
export function restore(element, state) {
  const full = {};
  for (const control of named(element)) {
    if (control.type === "checkbox") control.checked = Boolean(state[control.name]);
    else control.value = state[control.name] ?? "";
    if (control.selectedIndex < 0) control.querySelector("[selected]").selected = true;
    full[control.name] = control.type === "checkbox" ? control.checked : control.value;
  }
  return full;
}

export const stats = (...pairs) =>
  h(
    "dl.stats",
    pairs.filter(Boolean).map(([label, value]) => h("div", h("dt", label), h("dd", value))),
  );

export const bar = (share) => h("span.bar", { vars: { share }, "aria-hidden": true });

/** The first cell of each row names it. A column's title may be a ready `th`. */
export function table(label, columns, rows, kind = "") {
  const title = (column) => (column?.tagName === "TH" ? column : h("th", { scope: "col" }, column));
  const cell = (value, i) =>
    value?.tagName === "TD" ? value : i ? h("td", value) : h("th", { scope: "row" }, value);
  return h(
    "div.scroll",
    { role: "group", "aria-label": label, tabindex: 0 },
    h(
      `table.${kind}`,
      h("thead", h("tr", columns.map(title))),
      h(
        "tbody",
        rows.map((row) => h("tr", row.map(cell))),
      ),
    ),
  );
}

export const empty = (title, text, ...actions) =>
  h(
    "div.empty",
    h("div.emblem", h("i"), h("i"), h("i")),
    h("h2", title),
    h("p", text),
    actions.length > 0 && h("div.row", actions),
  );

/**
 * Its `show(job)` moves the bar, if the job counts its work. Cancel stops that job; before there is
 * one, it calls `onCancel`.
 */
export function waiting(label, onCancel) {
  let job;
  const meter = h("progress", { "aria-label": label });
  const clock = h("span.hint");
  const stop = (event) => {
    event.target.textContent = "Stopping…";
    if (job) cancel(job);
    else onCancel();
  };
  const element = h(
    "div.waiting",
    h("p", h("strong", label), clock),
    meter,
    onCancel && button("Cancel", stop),
  );
  element.show = ({ id, progress, seconds }) => {
    job = id;
    if (progress?.done) meter.value = progress.done / progress.total;
    clock.textContent = seconds >= 1 ? `${number(Math.floor(seconds))} s` : "";
  };
  return element;
}

async function cancelAll() {
  const { jobs } = await get("jobs").catch(() => ({ jobs: [] }));
  await Promise.all(jobs.map((job) => cancel(job.id)));
  go({});
}

export function problem(error, title = "That did not work", ...more) {
  const again = {
    NetworkError: button("Try again", () => go({})),
    BusyError: button("Cancel the other jobs", cancelAll),
  };
  return h(
    "div.problem",
    { role: "alert" },
    h("strong", title),
    h("p", worded(error)),
    again[error.kind],
    more,
  );
}

/** For `catch`: show a refusal, and ignore work that was dropped. */
export const whenRefused = (show) => (error) => {
  if (error instanceof Refusal) show(error);
  else if (error.name !== "AbortError") throw error;
};

function cancelled() {
  const again = button("Start again", () => go({}));
  return card("", empty("Cancelled", "Nothing is running now.", again));
}

/**
 * Fill a region with what `work(signal, onProgress)` returns, and bring it into view. Until then
 * the old content dims; if the wait goes on, a bar with a cancel button takes its place.
 */
export async function load(
  region,
  label,
  signal,
  work,
  onRefusal = (error) => card("", problem(error)),
) {
  const own = new AbortController();
  const show = (content) => {
    clearTimeout(timer);
    if (own.signal.aborted) return;
    fill(region, content);
    bringIntoView(region);
  };
  const wait = waiting(label, () => {
    show(cancelled());
    own.abort();
  });
  signal.addEventListener("abort", () => own.abort());
  region.setAttribute("aria-busy", true);
  const timer = setTimeout(() => {
    show(card("", wait));
    if (!own.signal.aborted) announce(label);
  }, SPINNER_DELAY_MS);
  const refused = (error) => (error.kind === "CancelledError" ? cancelled() : onRefusal(error));
  await work(own.signal, wait.show).then(
    show,
    whenRefused((error) => own.signal.aborted || show(refused(error))),
  );
}
