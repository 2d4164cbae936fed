"""The invitation, which covers a hosted game until the friend has joined."""

from functools import partial

from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.launcher.outsiders import Host
from tombrobber.toolkit.drawing.canvas import BOLD, Canvas
from tombrobber.toolkit.interface.app import Screen
from tombrobber.toolkit.interface.keys import ESCAPE, HELP, Key
from tombrobber.toolkit.interface.reader import Reader, text_page
from tombrobber.toolkit.interface.widgets import Column, header


class _InvitationHelp(Reader):
    wants_mouse = False  # So that its command can be selected.


class InvitationScreen(Screen):
    """Shows how a friend joins by ssh. `way_out` is the key that leaves the game beneath it."""

    wants_mouse = False  # So that its lines can be selected.

    def __init__(self, app: PlayerApp, host: Host, way_out: Key) -> None:
        super().__init__(app)
        self._host, self._way_out = host, way_out
        self._was_joined = host.joined
        self._copied = self._advised = False

    def catch_up(self) -> None:
        """Show advice if the friend is overdue. When he joins, close this screen and ring the bell."""
        if self._host.overdue != self._advised:
            self._advised, self.app.stale = self._host.overdue, True
        arrived = self._host.joined and not self._was_joined
        self._was_joined = self._host.joined
        if arrived and self in self.app.screens:
            del self.app.screens[self.app.screens.index(self) + 1 :]  # The help may be open.
            self.app.close()
            self.app.ringing = True
            self.app.guard()

    def keys(self) -> list[Key]:
        others = [Key(actions.OTHER_ADDRESS, self._next_address, "another address")]
        return [
            Key(actions.COPY, self._copy, "copy"),
            *(others if len(self._host.invitation.addresses) > 1 else []),
            Key(ESCAPE, self.app.close, "see the game", also=(actions.INVITE,)),
            Key(HELP, self._help, "help"),
            self._way_out._replace(act=self._leave),
        ]

    def _next_address(self) -> None:
        self._host.invitation, self._copied = self._host.invitation.with_next_address(), False

    def _help(self) -> None:
        invitation = self._host.invitation
        paragraphs = [
            "IF SSH GETS NO ANSWER",
            f"{invitation.usual_causes} You must both be on one network, or on one VPN.",
            "",
            "IF SSH SAYS THAT THE HOST'S IDENTIFICATION HAS CHANGED",
            "Your friend has met another key at this address before, as happens after a new install. "
            "He makes ssh forget that key with this command, joins again, and compares the fingerprint:",
            f"    {invitation.forget_command}",
            "",
            "IF SSH REFUSES THE PASSWORD",
            "The code is new each time that you host. Letter case and hyphens do not matter.",
        ]
        self.app.open(_InvitationHelp(self.app, "Two screens", {"": partial(text_page, paragraphs)}))

    def _leave(self) -> None:
        self.app.close()
        self._way_out.act()

    def _copy(self) -> None:
        invitation = self._host.invitation
        self.app.to_copy = (
            f"{invitation.command}\nCode: {invitation.code}\nHost key: {invitation.fingerprint}"
        )
        self._copied = True

    def draw(self, canvas: Canvas) -> None:
        invitation, theme = self._host.invitation, canvas.theme
        header(canvas, "Two screens", status="connected" if self._host.joined else "waiting for your friend")
        column = Column(canvas, canvas.box.inset(2, 1).centred(70, 19))
        steps = (
            (
                "Your friend installs nothing, and types this in any terminal:",
                invitation.command,
                theme.accent,
            ),
            ("When it asks for a password, that is the code:", f"Code: {invitation.code}", theme.accent),
            ("The first time, ssh asks whether to trust this host key:", invitation.fingerprint, theme.text),
        )
        for advice, text, colour in steps:
            column.paragraph(advice, theme.dim)
            column.line((f"    {text}", colour), flags=BOLD)
            column.line()
        column.paragraph("With a name in place of guest, your friend plays under that name.", theme.dim)
        for remark in invitation.remarks:
            column.paragraph(remark, theme.dim)
        column.line()
        if self._advised:
            column.paragraph(f"Nobody has joined yet. {invitation.usual_causes}", theme.accent)
        if self._copied:
            column.line(("Copied. If nothing pastes, select the lines above.", theme.good))
