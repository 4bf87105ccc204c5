"""Teaching a class: slides, the plan, the worksheet and the way in."""
