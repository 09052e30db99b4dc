"""Other systems: reading their formats, and carrying out changes in them.

sources/   the senders of webhooks
shopify/   one shop platform. Another is a package beside it, whose `connector.py` declares a `CONNECTOR`
jobs/      what a `Connector` is, and the worker that all of them share
feeds/     the parts that every reader of another system's JSON shares
"""
