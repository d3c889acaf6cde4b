"""The doors through which agents meet a world: MCP, REST, the apps, the pages and Docker."""
