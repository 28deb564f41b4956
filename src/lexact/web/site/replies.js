// The refusals that come from the page's side of an engine.

/** @type {(error: string, kind: string, status?: number) => import("./engine.js").Reply} */
export const refusal = (error, kind, status = 422) => ({
  status,
  text: JSON.stringify({ error, kind, status }),
});

/** @param {Error} error */
export function crashed(error) {
  console.error(error);
  return refusal(error.message, "InternalError", 500);
}
