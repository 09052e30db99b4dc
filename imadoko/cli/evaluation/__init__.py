"""`imadoko eval`: conversations played through the API, and judged by code."""
