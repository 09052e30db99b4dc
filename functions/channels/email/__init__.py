"""Mail to shoppers and staff: its words, and what SES reports of it."""
