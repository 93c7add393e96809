"""What a television or projector is sent. All of it is drawn from the party's projection."""
