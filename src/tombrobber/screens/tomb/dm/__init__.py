"""The modes in which the DM decides.

In `placing` he lays tiles from his hand, which at a shared screen is first hidden behind a banner. In
`interrupting` a snake lets him move the explorer, or he may bring down a tile after a treasure is lifted.
"""
