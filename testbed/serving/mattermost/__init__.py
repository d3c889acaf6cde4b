"""The chat through the Mattermost v4 API."""
