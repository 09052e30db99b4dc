"""Reading an order as Shopify has it now, and making each kind of change to it."""
