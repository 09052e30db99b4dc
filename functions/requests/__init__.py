"""What shoppers have asked the shop to do: the record, its states and its store."""
