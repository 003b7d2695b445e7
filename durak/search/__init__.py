"""The search that the bots and the coach share: sampled deals, playouts and the solver."""
