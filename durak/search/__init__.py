"""Looking ahead from one `View`: sampling, playouts and the solver, for the bots and the coach."""
