"""AWS clients, tables, transactions, secrets, logs and metrics. It knows nothing of shops."""
