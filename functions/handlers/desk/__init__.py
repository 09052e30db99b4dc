"""The API behind the staff's desk. Its page is in `functions/handlers/web/desk/`."""
