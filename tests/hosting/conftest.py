import sys

if sys.platform == "win32":
    try:
        import asyncssh  # noqa: F401
    except ImportError:  # under Wine, which lacks a library that its cryptography needs
        collect_ignore = [
            "test_guest_can_only_play.py",
            "test_joining.py",
            "test_second_times.py",
            "test_soak.py",
            "test_table_talk.py",
            "test_two_screens.py",
        ]
