/** Written into a lesson's page, to say what stops it. JupyterLite itself would wait for ever. */

{
  const SLOW_MS = 10_000;
  const site = new URL("..", location.href);
  const note = document.createElement("p");
  note.setAttribute("role", "alert");
  note.style.cssText = `position: fixed; inset: auto 0 0; z-index: 100000; margin: 0; padding: 16px;
    font: 16px/1.4 system-ui, sans-serif; color: #1b2430; background: #fff0c2;
    border-top: 4px solid #ffc531; overflow-wrap: anywhere`;

  const say = (sentences, words, href, target = "") => {
    const link = Object.assign(document.createElement("a"), { text: words, href, target });
    link.style.cssText = "color: #1d5fc2; text-decoration: underline; font-weight: bold";
    note.replaceChildren(`${sentences} `, link);
    document.body.append(note);
  };
  const filtered = (headline) =>
    say(
      `${headline} Check your connection, and reload this page. On a school network a filter may ` +
        `be stopping it: ask for ${site} to be allowed.`,
      "The first games need no Python.",
      site,
    );

  const hasStorage = async () => {
    localStorage.getItem("cardwidgets");
    await new Promise((opened, refused) => {
      Object.assign(indexedDB.open("cardwidgets"), { onsuccess: opened, onerror: refused });
    });
  };

  const watchPython = () => {
    let [timer, refused] = [0, false];
    new BroadcastChannel(`cardwidgets ${site}`).onmessage = ({ data }) => {
      clearTimeout(timer);
      if (refused) return;
      note.remove();
      refused = "refused" in data;
      if (refused) filtered(`Python could not be downloaded (${data.refused}).`);
      else if (data.waiting) {
        timer = setTimeout(() => filtered("Python is slow to arrive. It may still come."), SLOW_MS);
      }
    };
    // If this script is refused, there is nothing to tell of it.
    const check = async () => {
      const { ok, headers } = await fetch(new URL("static/pyodide/start.js", site));
      if (!ok || !/script/.test(headers.get("Content-Type"))) throw new Error();
    };
    check().catch(() => filtered("Python could not be downloaded (start.js)."));
  };

  hasStorage().then(watchPython, () => {
    document.getElementById("jupyterlite-loading-indicator")?.remove();
    const inFrame = window.top !== window;
    say(
      inFrame
        ? "This lesson cannot start inside another site's page, where it may not keep your work."
        : "This lesson cannot start, because the browser does not let this site keep your work. " +
            "Allow cookies and site data for it.",
      inFrame ? "Open it in a tab of its own." : "Then try again.",
      location.href,
      inFrame ? "_blank" : "",
    );
  });
}
