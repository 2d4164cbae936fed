"""The computer opponent and route finding. It sees a player's view and nothing else."""
