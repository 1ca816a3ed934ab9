// Written into every page. If a script or a stylesheet fails to arrive, it reloads once Pit answers again.
addEventListener(
  "error",
  ({ target }) => {
    // Not the scripts that extensions and in-app browsers add, which may fail every time.
    const needed =
      target instanceof Element &&
      target.matches('script[src^="/static/"], [href^="/static/"][href$=".css"]');
    if (needed) dispatchEvent(new Event("incomplete"));
  },
  true,
);
addEventListener(
  "incomplete",
  function retry() {
    const ask = () => fetch("/healthz").then((answer) => (answer.ok ? location.reload() : retry()), retry);
    setTimeout(ask, 1000 + 2000 * Math.random());
  },
  { once: true },
);
