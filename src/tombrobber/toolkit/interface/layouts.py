"""Match the keys of other keyboard layouts to the Latin keys in the same places."""

import unicodedata

_ROWS = (
    ("йцукенгшщзфывапролдячсмитьюжіў", "qwertyuiopasdfghjklzxcvbnm.:so"),  # Russian, Ukrainian, Belarusian
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),  # Greek
    ("קראטוןםפשדגכעיחלךזסבהנמצץ", "ertyuiopasdfghjklzxcvbnm."),  # Hebrew
    ("ضصثقفغعهخحشسيیبلاتنمئءؤرىةز؟", "qwertyuiopasddfghjklzxcvnm.?"),  # Arabic, Persian
    ("ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", "qwertyuiopasdfghjklzxcvbnm"),  # Korean
    ("&é\"'(à", "123450"),  # French, whose digits need Shift
    ("+ěščřľť", "1234525"),  # Czech and Slovak, likewise
    ("ı。", "i."),
)
_LATIN = {key: latin for keys, latins in _ROWS for key, latin in zip(keys, latins, strict=True)}


def latin_twin(key: str) -> str:
    """Return the Latin key in this key's place, or the key itself.

    Full-width letters become ordinary ones.
    """
    return _LATIN.get(key) or unicodedata.normalize("NFKC", key)
