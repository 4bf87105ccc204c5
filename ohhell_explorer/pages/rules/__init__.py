"""The rules: to read, to change and to compare."""
