"""What is counted as it happens: the daily ceilings, the report's figures and the unanswered questions."""
