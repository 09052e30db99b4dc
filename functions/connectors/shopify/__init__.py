"""A Shopify store and its three Lambdas: `sync` reads, `tokens` signs customers in, and `changes` writes."""
