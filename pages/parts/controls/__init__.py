"""The widgets that change a page's state."""
