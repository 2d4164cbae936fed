"""The Treasure Slider engine."""
