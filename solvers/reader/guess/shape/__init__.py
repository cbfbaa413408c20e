"""The steps that find the shape of any table: its header, layout, names and rounds."""
