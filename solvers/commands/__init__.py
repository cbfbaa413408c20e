"""The subcommands of `swingboard`. Nothing here imports pandas or Streamlit."""
