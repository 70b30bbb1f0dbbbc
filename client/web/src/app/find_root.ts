// This is written into every document, after its <base>. That is relative, so a slash too many or too few at the
// end of the address would mislead it.
const base = document.querySelector("base")!;
const { depth } = base.dataset;
if (depth) {
  const segments = location.pathname.replace(/\/$/, "").split("/");
  base.href = `${location.origin}${segments.slice(0, segments.length - Number(depth)).join("/")}/`;
}

export {};
