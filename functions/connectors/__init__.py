"""Other systems: reading their formats, and carrying out changes in them."""
