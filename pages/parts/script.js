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

  // Streamlit names a saved chart after the time. Its button's label holds the title and the rules.
  let chartName = "";
  document.addEventListener("click", ({target}) => {
    const label = target.closest?.('[aria-label^="Download as PNG: "]')?.ariaLabel;
    if (label) chartName = label.slice(17).match(/[\p{L}\p{N}]+/gu).join("-").slice(0, 200);
    if (chartName && target.download?.endsWith("_chart.png")) target.download = chartName + ".png";
  }, true);

  // Streamlit keeps the scroll position from one page to the next.
  let path = location.pathname;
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

  new MutationObserver(() => { openAtTheTop(); runAfterABreak(); }).observe(app, {attributes: true});
}
