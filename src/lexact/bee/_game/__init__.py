"""The game's terms and rules, on which the other folders build."""
