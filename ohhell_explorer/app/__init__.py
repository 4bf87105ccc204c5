"""The `ohhell` command, the Voilà launcher and its template."""
