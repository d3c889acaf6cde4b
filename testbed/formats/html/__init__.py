"""Wiki pages and web pages."""
