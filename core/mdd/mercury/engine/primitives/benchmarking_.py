"""The primitives of `benchmarking`."""

import time

from mdd.mercury.engine.primitives.registry import primitive

_PROFILER_CONTROLS = [
    f"pred benchmarking.turn_{state}_{kind}profiling/{arity}"
    for state in ("on", "off")
    for kind in ("", "call_", "time_", "heap_")
    for arity in (0, 2)
]
_PROFILER_CONTROLS += [f"pred benchmarking.report_memory_attribution/{n}" for n in range(1, 5)]


@primitive("pred benchmarking.processor_milliseconds/3")
def processor_milliseconds() -> int:
    return time.process_time_ns() // 1_000_000


@primitive(*_PROFILER_CONTROLS, "pred benchmarking.log_threadscope_message/3", tabled=False)
def control_profiler(*arguments: object) -> None:
    """As in a Mercury program that was built without profiling, nothing happens."""
