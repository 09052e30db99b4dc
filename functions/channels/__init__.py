"""The ways to reach a shopper, apart from the widget. Each is one package, which `channel_registry` finds."""
