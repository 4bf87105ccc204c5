"""Serving the notebooks as pages, each with a kernel."""
