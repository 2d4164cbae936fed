"""Keys of other keyboard layouts, by the Latin key in the same place."""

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
    """NFKC undoes the full-width letters of a Chinese or Japanese input method."""
    return _LATIN.get(key) or unicodedata.normalize("NFKC", key)
