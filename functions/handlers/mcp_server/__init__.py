"""The read tools over MCP. It is not named `mcp`, which is the SDK."""
