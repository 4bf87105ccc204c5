"""The table alone, for a notebook to build on."""
