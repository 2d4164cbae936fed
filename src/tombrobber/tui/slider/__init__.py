"""The Treasure Slider screens."""
