"""Draw single cells of the tomb.

`layers` describes what is in a cell, as a hashable `Layers`, so that pictures can be cached. Three modules
turn that into a picture: `art` paints it in pixels, `typed_art` draws it in characters for terminals that
cannot show pixels, and `minimap` draws it small for the map. The pixel drawings are in `sprites`,
`large_sprites` and `features`, as letters that `palettes` turns into colours. `legend` pairs sample cells
with their meanings for the help.
"""
