// The first script of the page under test. WebDriver does not report a page's errors, so this notes
// them where they outlast a reload.

sessionStorage.faults ??= "[]";

function note(fault) {
  sessionStorage.faults = JSON.stringify([...JSON.parse(sessionStorage.faults), String(fault)]);
}

// An element's failure to load does not bubble.
addEventListener(
  "error",
  ({ message, target }) => note(message ?? `cannot load ${target.src ?? target.href}`),
  { capture: true },
);
addEventListener("unhandledrejection", ({ reason }) => note(reason));
addEventListener("securitypolicyviolation", (it) =>
  note(`${it.violatedDirective} blocks ${it.blockedURI}`),
);
console.error = (...parts) => note(parts.join(" "));
