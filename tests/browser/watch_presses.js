// Put into a page before its own scripts, by `twice.py`: what a press sets off, and which control to try next.
{
  const PRESSES = /^(click|dblclick|submit|change|(mouse|pointer)(down|up)|touch(start|end))$/;
  const CONTROLS = "button, a[href], summary, [type=checkbox], [type=radio], [role=button], [role=tab]";
  const frame = () => new Promise(requestAnimationFrame);
  const listen = EventTarget.prototype.addEventListener;

  const watch = {
    /** "fast", "slow" (commands wait) or "refusing" (the class stands still, since no command is understood). */
    line: "fast",
    /** What presses have set off: the page's handlers, the browser's own actions, and commands. */
    effects: [],
    sent: new Map(),
    unanswered: new Set(),
    fetching: 0,
    /** Whatever has a handler for presses is a control, whatever its tag. */
    handled: new WeakSet(),
  };
  window.watch = watch;

  EventTarget.prototype.addEventListener = function (type, handler, options) {
    if (PRESSES.test(type) && this instanceof HTMLElement) {
      if (type !== "submit" && type !== "change") watch.handled.add(this);
      listen.call(this, type, () => watch.effects.push(`${type} on ${this.localName}`), options);
    }
    listen.call(this, type, handler, options);
  };
  addEventListener("keydown", ({ key }) => watch.effects.push(`key ${key}`));
  addEventListener("click", (event) => {
    watch.effects.push("click");
    if (watch.line === "refusing" && event.target.closest("a[target], a[download]")) event.preventDefault();
  });
  navigation.addEventListener("navigate", (event) => {
    if (watch.line === "refusing" && !event.destination.sameDocument) event.preventDefault();
  });

  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    if (!String(data).startsWith('42["command"')) return send.call(this, data);
    const [, command] = JSON.parse(data.slice(2));
    if (!watch.sent.has(command.id)) {
      watch.sent.set(command.id, command.type);
      watch.effects.push(`sent ${command.type}`);
    }
    if (watch.line === "slow") return;
    watch.unanswered.add(command.id);
    this.addEventListener(
      "message",
      (news) => String(news.data).includes(command.id) && watch.unanswered.delete(command.id),
    );
    const type = watch.line === "refusing" ? "nonsense" : command.type;
    send.call(this, `42${JSON.stringify(["command", { ...command, type }])}`);
  };

  const realFetch = fetch;
  window.fetch = (...request) => {
    watch.fetching++;
    return realFetch(...request).finally(() => watch.fetching--);
  };

  /** Waits until what a press has set off is on the screen, and says what that was. */
  watch.settle = async () => {
    do await frame();
    while (watch.unanswered.size || watch.fetching);
    await frame();
    return watch.effects.splice(0);
  };

  const [tried, skipped] = [new Set(), new Set()];
  let [layer, openers, latest] = ["", [], ""];
  const wordsOf = (element) =>
    (element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent).trim();
  const nameOf = (element) =>
    wordsOf(element)
      .replace(/[−\d]+/g, "#")
      .replace(/\s+/g, " ");
  const placeIn = (row, element) =>
    `${element.className} ${[...row.querySelectorAll(CONTROLS)].indexOf(element)}`;

  /**
   * The next control of a kind that has not been tried, in the open dialog if there is one. The last on the page
   * comes first, so tabs and Close come after what they would hide. A dialog is opened until all of it is tried.
   */
  watch.nextControl = async () => {
    dispatchEvent(new Event("pointermove"));
    await frame();
    const dialog = document.querySelector("[role=dialog]");
    const title = dialog ? nameOf(dialog.querySelector("h2")) : "";
    if (title !== layer) [layer, openers] = [title, title ? [...openers, latest] : []];
    for (const element of [...(dialog ?? document.body).querySelectorAll("*")].reverse()) {
      if (!(element.matches(CONTROLS) || watch.handled.has(element)) || element.matches(":disabled"))
        continue;
      const name = `${title} > ${nameOf(element)}`;
      const row = element.closest("li, tr, .student, details.step");
      // The rows of a list are drawn by one function, so one row stands for all.
      const kind = row ? `${title} ${row.parentElement.className} ${placeIn(row, element)}` : name;
      if (skipped.has(kind) || !element.checkVisibility()) continue;
      element.scrollIntoView({ block: "center" });
      const box = element.getClientRects()[0];
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      if (!element.contains(document.elementFromPoint(x, y))) continue;
      if (!tried.has(kind)) for (const opener of openers) skipped.delete(opener);
      latest = kind;
      tried.add(kind);
      skipped.add(kind);
      return { name, x, y, repeats: element.matches("[data-repeats]") };
    }
    return dialog ? "close the dialog" : null;
  };
}
