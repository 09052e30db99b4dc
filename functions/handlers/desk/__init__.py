"""The API behind the staff's desk. Its page is in `web/desk/`."""
