// How the API is reached under `lexact serve`. The static site has its own file of this name.

/** What to say when a request gets no reply, and when it gets one that is not JSON. */
export const FAILURES = {
  silent: "The server does not answer. Start it again with: lexact serve",
  broken: "The server failed. Its terminal says why.",
};

/** @type {(path: string, options: RequestInit) => Promise<Response>} */
export const request = (path, options) => fetch(`api/${path}`, options);
