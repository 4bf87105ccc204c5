"""What is taught, as data and text: examples, narration, exercises, glossary, rule cards."""
