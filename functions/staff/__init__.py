"""What the shop's staff see and do: their inbox, a request in full, troubled parcels, the report, and erasure."""
