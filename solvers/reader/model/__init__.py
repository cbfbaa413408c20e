"""The types that the reader's steps hand on."""
