"""What the adapter tells a client that it can do."""

from mdd_adapter.wire import Json

THROWN = "thrown"
UNCAUGHT = "uncaught"

CAPABILITIES: Json = {
    "supportsBreakpointLocationsRequest": True,
    "supportsCancelRequest": True,
    "supportsClipboardContext": True,
    "supportsCompletionsRequest": True,
    "supportsConditionalBreakpoints": True,
    "supportsConfigurationDoneRequest": True,
    "supportsDelayedStackTraceLoading": True,
    "supportsEvaluateForHovers": True,
    "supportsExceptionInfoRequest": True,
    "supportsFunctionBreakpoints": True,
    "supportsHitConditionalBreakpoints": True,
    "supportsLoadedSourcesRequest": True,
    "supportsLogPoints": True,
    "supportsRestartFrame": True,
    "supportsRestartRequest": True,
    "supportsStepBack": True,
    "supportsSteppingGranularity": True,
    "supportsTerminateRequest": True,
    "exceptionBreakpointFilters": [
        {
            "filter": THROWN,
            "label": "Thrown exceptions",
            "description": "Stop where any exception is thrown.",
            "default": False,
        },
        {
            "filter": UNCAUGHT,
            "label": "Uncaught exceptions",
            "description": "Go back to where an exception that ends the program was thrown.",
            "default": True,
        },
    ],
}
