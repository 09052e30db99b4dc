"""`imadoko shopify`: connecting a store, and running the sync from this machine."""
