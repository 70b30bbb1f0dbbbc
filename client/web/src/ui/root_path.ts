/** The path of the server's lobby, which ends in a slash: `/`, or such as `/gomoku/` behind a proxy. */
export const rootPath = new URL(document.baseURI).pathname;
