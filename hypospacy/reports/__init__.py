"""Results as people read them: self-contained HTML pages, and tables in the terminal."""
