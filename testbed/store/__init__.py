"""The one way in to a world: access check, tools and trace."""
