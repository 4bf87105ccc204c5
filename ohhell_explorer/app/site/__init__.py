"""The static site: its builder, and the host that runs its pages in a Pyodide worker."""
