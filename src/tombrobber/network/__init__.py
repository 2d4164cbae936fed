"""This package is an ssh server that lets in a guest, and carries bytes to and from him. It knows no game.

`server` runs asyncssh on a thread of its own. There, `logins` checks each connection's password against the
code from `credentials`, and `channel` handles each ssh session. The main thread sees a session only as a
`Link`, from `link`, whose docstring explains the flow control. `line_editing` echoes and edits what a guest
types in plain mode. `invitation` opens the listening socket, and works out what the host should tell his
friend.
"""
