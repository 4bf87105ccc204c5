"""Rules for people: the rule card, editing rules, and saved rules."""
