"""Change any option, and see the rule card and the effect on one deal."""
