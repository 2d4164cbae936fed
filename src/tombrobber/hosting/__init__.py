"""Seat a guest, who joins over ssh, as player 2 of the host's game.

`host.Hosting` owns the server and keeps the guest's seat for as long as the host is hosting. Each ssh session
of the guest is a `Visit`: a `ScreenVisit` for the full screen, or a `LineVisit` for plain sentences or JSON.
A visit runs on the main thread, as part of a `Mailbox` task, and does a little work at a time, so that a slow
or flooding guest cannot hold up the host.
"""
