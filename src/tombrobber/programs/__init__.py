"""Let another program play Tomb Robber, for `--opponent` and `simulate`.

`process` starts a child process, exchanges lines with it under a time limit, and makes sure that it does not
outlive us; on Windows it needs `windows_job` for that. `program` puts such a process in a seat, where it is
sent its view as JSON and answers with a move. `contest` plays one whole game between two bots.
"""
