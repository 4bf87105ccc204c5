"""What every page is built from: `Page`, saving, links and files."""
