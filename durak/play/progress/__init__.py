"""What the coach makes of finished games, and how the player is getting on."""
