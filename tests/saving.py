"""The ways in which people save a file. Each gives the bytes of a text."""

WAYS_OF_SAVING = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "latin-1": lambda text: text.encode("latin-1", "replace"),
    "tabs": lambda text: text.replace("    ", "\t").replace("\n\n", "\n\f\n").rstrip().encode(),
}


def as_editor_reads(data):
    """VS Code knows a byte order mark, and takes any other file for UTF-8."""
    return data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8-sig", "replace")
