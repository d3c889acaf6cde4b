"""The keyword and semantic indexes, and the ranking that joins them."""
