"""The ways in which a shopper is reached, apart from the widget."""
