"""The title screen and its menus."""
