"""Reading the JSON of another system into our records, whether a webhook brought it or we fetched it."""
