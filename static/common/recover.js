// Written into every page. If a script or a stylesheet fails to arrive, it reloads once Pit answers again.
addEventListener(
  "error",
  ({ target }) => {
    const needed = target instanceof Element && target.matches("script, link[rel=stylesheet]");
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
