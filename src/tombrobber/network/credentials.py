"""The host's ssh key, and the code that the guest gives as his password."""

import hashlib
import os
import re
import secrets
import stat
from pathlib import Path

import asyncssh


def host_key(path: Path) -> tuple[asyncssh.SSHKey, bool]:
    """Return the key stored at `path`, creating it if need be, and True.

    If the file cannot be used, leave it alone, and return a temporary key and False.
    """
    fresh = asyncssh.generate_private_key("ssh-ed25519")
    try:
        if not path.exists():
            _store_key(fresh, path)
        if os.name == "posix" and stat.S_IMODE(path.stat().st_mode) & 0o077:
            path.chmod(0o600)
        return asyncssh.import_private_key(path.read_bytes()), True
    except (OSError, ValueError):
        return fresh, False


def _store_key(key: asyncssh.SSHKey, path: Path) -> None:
    """Write a private key whole or not at all, in a file that others cannot read even for an instant."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(key.export_private_key())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


LENGTH = 5  # Words in a code, each of which gives more than eight bits
_WORD_LIST = """
acorn amber anchor angel apple apron arrow atlas attic autumn bacon badge badger bagel baker bamboo banana
banjo barn basket beach bean beaver bell bench berry bird bishop blanket boat bone book boot bottle box
branch bread brick bridge broom brush bubble bucket butter button cabin cactus cake camel camera candle
canoe canyon carpet carrot castle cat cave chair chalk cheese cherry chess circus city cliff clock cloud
clown coat cobra coffee coin comet cookie copper coral corn cotton cow crab crane crown cup daisy desert
desk dice doctor dog dolphin donkey door dragon dream drum duck eagle earth echo egg elbow engine falcon
farm feather fence fern field finger fire fish flag flute fog forest fork fossil fox frog garden garlic gate
ghost giant ginger glass glove goat gold goose grape grass guitar hammer harp hat hawk helmet hill honey
hook horse hotel house igloo ink insect iron island ivory jacket jam jelly jewel jungle kettle king kite
kitten koala ladder lake lamp leaf lemon letter lily lion lizard lobster magnet mango map maple marble
market mask meadow melon milk mirror monkey moon moss mouse muffin music napkin needle nest noodle north oak
ocean olive onion orange orbit otter oven owl oyster paint palace panda paper parrot pasta peach peanut
pebble pencil pepper piano pickle picnic pig pillow pilot pirate pizza planet plum pocket pond pony potato
puppy puzzle queen quilt rabbit radio raft rain raven ribbon rice river robin robot rocket roof rose ruby
saddle salad salt sand scarf school shadow shark sheep shell ship silver sky snail snow soap sock sofa soup
spider spoon stamp star stone storm sugar summer swan table tent thumb ticket tiger toast tomato torch tower
train tree truck tulip tunnel turtle uncle valley velvet violin wagon walnut water wheel window winter
wizard wolf yacht zebra
"""
WORDS = _WORD_LIST.split()


def new_code() -> str:
    return "-".join(secrets.choice(WORDS) for _ in range(LENGTH))


def is_code(typed: str, code: str) -> bool:
    """Return whether `typed` matches `code`, comparing in constant time.

    The code is typed without echo, so letter case and the separators between its words are ignored.
    """
    return secrets.compare_digest(_digest(typed), _digest(code))


def _digest(text: str) -> bytes:
    return hashlib.sha256(re.sub(r"[\s.,_-]", "", text.lower()).encode(errors="replace")).digest()
