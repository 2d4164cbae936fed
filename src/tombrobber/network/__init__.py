"""An ssh server that lets in a guest, and carries bytes to and from him. It knows no game.

`server` runs asyncssh on a thread of its own. There, `logins` checks each connection's password against the
code from `credentials`, and `channel` handles each ssh session. The main thread sees a session only as a
`Link`, whose docstring explains the flow control. `invitation` opens the listening socket, and works out what
the host should tell his friend.
"""

import warnings

# asyncssh warns of old ciphers as it is imported, so this must come before any module of this package.
warnings.filterwarnings("ignore", module="asyncssh|cryptography")
