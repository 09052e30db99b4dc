"""Reading turns back from CloudWatch Logs, and drawing them."""
