"""What every screen stands on: shared state, dispatch, effects and routing. It imports no screen."""
