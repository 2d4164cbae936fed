"""Those who play from outside this terminal: a guest over ssh, and programs."""
