"""Change any option, and see its measured effect, the rule card and an example deal."""
