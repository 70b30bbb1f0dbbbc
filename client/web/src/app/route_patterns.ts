/** The paths at which the server serves the page. `routes.tsx` gives each its screen. */
export const routePatterns = [
  "/",
  "/r/*",
  "/t/*",
  "/g/*",
  "/analysis",
  "/games",
  "/puzzles",
  "/learn",
  "/learn/*",
  "/player/*",
  "/host",
];
