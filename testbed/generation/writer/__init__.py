"""The optional writer model, which rewords documents around facts that it never sees."""
