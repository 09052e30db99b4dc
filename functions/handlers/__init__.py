"""Every Lambda's entry point, and all that is known of HTTP."""
