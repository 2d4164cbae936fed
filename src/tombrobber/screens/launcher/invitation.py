"""The invitation, which stands over a hosted game until the friend has joined."""

from tombrobber.screens.common import actions
from tombrobber.screens.common.app import PlayerApp
from tombrobber.screens.launcher.company import Host
from tombrobber.toolkit.app import Screen
from tombrobber.toolkit.canvas import BOLD, Canvas
from tombrobber.toolkit.keys import ESCAPE, Key
from tombrobber.toolkit.widgets import Column, header


class InvitationScreen(Screen):
    wants_mouse = False  # so that its lines can be selected

    def __init__(self, app: PlayerApp, host: Host, way_out: Key) -> None:
        super().__init__(app)
        self._host, self._way_out = host, way_out
        self._was_joined = host.joined
        self._copied = False

    def catch_up(self) -> None:
        arrived = self._host.joined and not self._was_joined
        self._was_joined = self._host.joined
        if arrived and self.app.screens[-1] is self:
            self.app.close()
            self.app.ringing = True
            self.app.guard()

    def keys(self) -> list[Key]:
        return [
            Key(actions.COPY, self._copy, "copy"),
            Key(ESCAPE, self.app.close, "see the game", also=(actions.INVITE,)),
            self._way_out._replace(act=self._leave),
        ]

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
        column = Column(canvas, canvas.box.inset(2, 1).centred(70, 17))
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
        if self._copied:
            column.line()
            column.line(("Copied, if your terminal allows it.", theme.good))
