"""Train the actor and the critic by self-play."""
