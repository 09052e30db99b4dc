"""Messages that have yet to go to a shopper or the staff, by any channel, and their retries."""
