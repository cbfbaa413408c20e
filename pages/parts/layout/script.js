// The server writes this tab's token here, once it has one.
if ("TOKEN") history.replaceState({}, "", "?work=TOKEN");

// This runs whenever Streamlit draws it anew, so it sets itself up only once.
if (!window.swingboardIsSetUp) {
  window.swingboardIsSetUp = true;

  // Only another page is a step in the browser's history. A new token in the address is not.
  const push = history.pushState.bind(history);
  history.pushState = (state, title, address) => {
    const isSamePage = new URL(address, location).pathname === location.pathname;
    isSamePage ? history.replaceState(state, title, address) : push(state, title, address);
  };

  // Streamlit names a saved chart after the time. Its button's label starts with the title and rules.
  let chartName = "";
  document.addEventListener("click", ({target}) => {
    const label = target.closest?.('[aria-label^="Download as PNG: "]')?.ariaLabel;
    const words = label?.slice(17).split("\n")[0].match(/[\p{L}\p{N}]+/gu);
    if (words) chartName = words.join("-").slice(0, 200);
    if (chartName && target.download?.endsWith("_chart.png")) target.download = chartName + ".png";
  }, true);

  // A control that must show something else is replaced, as a table is when it is sorted. The new
  // one has the same name before its random ending, and takes over the keyboard's focus.
  const nameOf = box => box.className.match(/st-key-(\S+)-[0-9a-f]{8}\b/)?.[1];
  let inUse;
  document.addEventListener("pointerdown", () => { inUse = null; }, true);
  document.addEventListener("keydown", ({target}) => {
    inUse = target.closest(".stElementContainer");
  }, true);
  const keepTheFocus = () => {
    if (!inUse || inUse.isConnected || !nameOf(inUse)) return;
    if (document.activeElement !== document.body) return;
    const boxes = [...document.querySelectorAll(".stElementContainer")];
    boxes.find(box => nameOf(box) === nameOf(inUse))?.querySelector("input, canvas")?.focus();
  };

  // Streamlit keeps the scroll position from one page to the next. The first page may have been
  // left before this script runs.
  let path = new URL(performance.getEntriesByType("navigation")[0].name).pathname;
  const openAtTheTop = () => {
    if (path !== location.pathname) document.querySelector(".stMain")?.scrollTo(0, 0);
    path = location.pathname;
  };

  // After a short break, Streamlit reconnects without running the page. The session has let go of
  // its controls by then, so the page is run as if the user had gone back to it.
  let connection = "CONNECTED";
  const app = document.querySelector(".stApp");
  const runAfterABreak = () => {
    const now = app.dataset.testConnectionState;
    if (now === "CONNECTED" && connection !== now) dispatchEvent(new PopStateEvent("popstate"));
    connection = now;
  };

  new MutationObserver(runAfterABreak).observe(app, {attributes: true});
  new MutationObserver(() => { openAtTheTop(); keepTheFocus(); })
    .observe(app, {childList: true, subtree: true});
}
