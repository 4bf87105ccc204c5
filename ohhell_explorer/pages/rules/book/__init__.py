"""The rules on one page, for any preset or house rules."""
