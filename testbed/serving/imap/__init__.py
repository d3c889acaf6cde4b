"""The mail over IMAP."""
