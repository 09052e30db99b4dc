"""A Shopify store, through its Admin API.

`admin` is the client. `sync` copies the store's orders, products and policies, and shares `order_steps` with the
webhooks. `connector` declares the changes that are carried out, which are in `changes/`.
"""
