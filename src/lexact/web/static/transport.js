// How the API is reached under `lexact serve`. The static site has its own file of this name.

/** @type {(path: string, options: RequestInit) => Promise<Response>} */
export const request = (path, options) =>
  fetch(`api/${path}`, options).catch(() => {
    throw new Error("The server does not answer. Start it again with: lexact serve");
  });

/** Where the player's data is, and how long it stays there. */
export const keeping = async () =>
  "Your data is in Lexact's folder on this computer, which the command line uses too. Games in " +
  "progress are in this browser.";
