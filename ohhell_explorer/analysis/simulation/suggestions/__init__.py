"""Finding rules that suit a table: what is asked, what is tried, the search, and its report."""
