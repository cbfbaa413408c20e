"""The style sheet and the script that every page shares."""

from pathlib import Path

import streamlit as st

# Streamlit names a saved chart after the time. Its button's label holds the title and the rules.
NAME_SAVED_CHARTS = r"""<script>
if (!window.namesCharts) {
  window.namesCharts = true;
  let name = "";
  document.addEventListener("click", ({target}) => {
    const label = target.closest?.('[aria-label^="Download as PNG: "]')?.ariaLabel;
    if (label) name = label.slice(17).match(/[\p{L}\p{N}]+/gu).join("-").slice(0, 200);
    if (name && target.download?.endsWith("_chart.png")) target.download = name + ".png";
  }, true);
}
</script>"""


def set_look() -> None:
    st.html(Path(__file__).with_name("style.css"))
    with st.container(key="hidden-script"):
        st.html(NAME_SAVED_CHARTS, unsafe_allow_javascript=True)
