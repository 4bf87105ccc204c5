"""Keep score at a real table, or check and rescore a sheet that was kept elsewhere."""
