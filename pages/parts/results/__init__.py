"""An answer on a page: its charts, tables and downloads."""
