"""What a procedure's C can touch, judged from the names in it and in all that it leads to."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from enum import IntEnum

from mdd.base.records import immutable
from mdd.mercury.engine.foreign.building.fragments import Fragment, FragmentKind


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


_MATHEMATICS = _names(
    """acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh erf erfc exp exp2 expm1
    fabs fdim floor fma fmax fmin fmod frexp hypot ilogb ldexp lgamma llrint llround log log10 log1p
    log2 logb lrint lround modf nan nearbyint nextafter pow remainder rint round scalbn sin sinh
    sqrt tan tanh tgamma trunc"""
)
_COMPUTING = frozenset(
    name + suffix for name in _MATHEMATICS for suffix in ("", "f", "l")
) | _names(
    """abort abs assert atof atoi atol atoll bsearch calloc div exit ffs fpclassify free htonl htons
    isalnum isalpha isascii isblank iscntrl isdigit isfinite isgraph isinf islower isnan isnormal
    isprint ispunct isspace isupper isxdigit labs ldiv llabs malloc memchr memcmp memcpy memmove
    memset ntohl ntohs offsetof qsort realloc signbit snprintf sprintf sscanf strcasecmp strcat
    strchr strcmp strcpy strcspn strdup strerror strerror_r strlen strncasecmp strncat strncmp
    strncpy strndup strnlen strpbrk strrchr strspn strstr strtod strtof strtok_r strtol strtoll
    strtoul strtoull tolower toupper va_arg va_copy va_end va_start vsnprintf vsprintf"""
)
_OURS = re.compile(r"(?:MR|GC|mdd|__builtin)_\w+|U?INT\d+_C|u?int\d+_t|size_t")
_PRINTING = _names("printf vprintf puts putchar perror MR_warning MR_perror")
_WRITING = _names("fprintf vfprintf fputs fputc putc fwrite fflush setvbuf setbuf")
_WITH_DESCRIPTORS = _names(
    """write writev dprintf system popen pclose fork execv execve execvp execl execlp posix_spawn
    posix_spawnp dup dup2 fdopen"""
)
_CHANGING_ENVIRONMENT = _names("setenv putenv unsetenv clearenv environ")
_OUTSIDE = (_WITH_DESCRIPTORS | _WRITING) | _names(
    """accept bind chdir chmod clock clock_gettime close closedir connect creat fclose fgetc fgets
    fopen fread freopen fscanf fseek ftruncate getc getchar getenv getline getpid gettimeofday ioctl
    kill link listen lseek mkdir mkstemp mmap nanosleep open opendir pipe putenv rand random read
    readdir recv remove rename rmdir scanf send sendto setenv sleep socket srand srandom stat
    symlink time tmpfile truncate unlink unsetenv usleep utime wait waitpid"""
)


class Reach(IntEnum):
    ARGUMENTS = 0
    """It only computes, with its arguments and with what they point to."""
    PROGRAM = 1
    """It also uses the variables of the program's C, or prints."""
    UNKNOWN = 2
    """It calls a function of which nothing is known."""
    WORLD = 3


@immutable
class Footprint:
    reach: Reach
    calls_unknown: bool
    names: frozenset[str]
    has_state: bool
    texts: frozenset[str]
    """Each fragment that it leads to, without comments or layout."""

    @property
    def may_write_to_descriptors(self) -> bool:
        return self.calls_unknown or bool(self.names & _WITH_DESCRIPTORS)

    @property
    def changes_environment(self) -> bool:
        return bool(self.names & _CHANGING_ENVIRONMENT)


class Definitions:
    """The fragments of a program by the names that they define, heedless of scope."""

    def __init__(self, fragments: Iterable[Fragment]) -> None:
        self._by_name: defaultdict[str, list[Fragment]] = defaultdict(list)
        for fragment in dict.fromkeys(fragments):
            for name in fragment.defines if fragment.kind is not FragmentKind.PROTOTYPE else ():
                self._by_name[name].append(fragment)

    def footprint(self, entry: Fragment) -> Footprint:
        found, names = [entry], set[str]()
        for fragment in found:
            new = sorted(fragment.mentions - names)
            names.update(new)
            found += [f for name in new for f in self._by_name.get(name, ()) if f not in found]
        calls = {name for each in found for name in self._calls_out_of(each, names)}
        has_state = any(map(_has_state, found))
        unknown = calls - _PRINTING - _OUTSIDE
        if calls - _PRINTING:
            reach = Reach.WORLD if calls & _OUTSIDE else Reach.UNKNOWN
        else:
            reach = Reach.PROGRAM if calls or has_state else Reach.ARGUMENTS
        texts = (" ".join(w for w in each.words if w not in entry.defines) for each in found)
        return Footprint(reach, bool(unknown), frozenset(names), has_state, frozenset(texts))

    def _calls_out_of(self, fragment: Fragment, all_names: Collection[str]) -> set[str]:
        """Those of functions from elsewhere that do more than compute."""
        calls = {
            name
            for name in fragment.calls - _COMPUTING - fragment.defines
            if name not in self._by_name and (name in _PRINTING or not _OURS.fullmatch(name))
        }
        if "FILE" not in all_names and fragment.mentions & {"stdout", "stderr"}:
            calls = {"printf" if name in _WRITING else name for name in calls}
        return calls


def _has_state(fragment: Fragment) -> bool:
    if fragment.kind is FragmentKind.VARIABLE:
        return True
    words = fragment.words
    body = words[words.index("{") :] if "{" in words else []
    return any(a == "static" and b != "const" for a, b in zip(body, body[1:], strict=False))
