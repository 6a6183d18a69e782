"""Hover, completion and signature help."""

from __future__ import annotations

from lsprotocol import types

from mdd.mercury.semantics.loading.outline import Namespace
from mdd_server.analysis.completion import Candidate, complete
from mdd_server.analysis.descriptions import Description, describe, describe_entity
from mdd_server.analysis.entities import Sort, entities_named
from mdd_server.analysis.lookup import mention_at
from mdd_server.analysis.signatures import Signature, call_at
from mdd_server.analysis.snapshot import Snapshot
from mdd_server.features.markup import markup
from mdd_server.server import Server

_MOST_OVERLOADS = 6
_KINDS = {
    Sort.MODULE: types.CompletionItemKind.Module,
    Sort.PREDICATE: types.CompletionItemKind.Function,
    Sort.TYPE: types.CompletionItemKind.Struct,
    Sort.CONSTRUCTOR: types.CompletionItemKind.EnumMember,
    Sort.FIELD: types.CompletionItemKind.Field,
    Sort.INST: types.CompletionItemKind.TypeParameter,
    Sort.MODE: types.CompletionItemKind.TypeParameter,
    Sort.CLASS: types.CompletionItemKind.Interface,
}


def register(server: Server) -> None:
    # A full stop is no trigger: it ends every clause, and Enter would then accept a name.
    completion = types.CompletionOptions(resolve_provider=True)
    signatures = types.SignatureHelpOptions(["(", ","])
    server.feature(types.TEXT_DOCUMENT_HOVER)(_hover)
    server.feature(types.TEXT_DOCUMENT_COMPLETION, completion)(_complete)
    server.feature(types.COMPLETION_ITEM_RESOLVE)(_resolve)
    server.feature(types.TEXT_DOCUMENT_SIGNATURE_HELP, signatures)(_signature_help)


async def _hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    features = ls.client_capabilities.text_document
    formats = features.hover.content_format if features and features.hover else None

    def answer(snapshot: Snapshot, offset: int) -> types.Hover | None:
        mention = mention_at(snapshot, offset)
        if mention and (descriptions := describe(snapshot, mention)):
            return types.Hover(markup(descriptions, formats), ls.positions.range(mention.span))
        return None

    return await ls.at_cursor(params.text_document, params.position, answer)


async def _complete(ls: Server, params: types.CompletionParams) -> types.CompletionList | None:
    def answer(snapshot: Snapshot, offset: int) -> types.CompletionList:
        completion = complete(snapshot, offset)
        typed = completion.replaced.text
        wanted = [each for each in completion.candidates if each.text.startswith(typed[:1])]
        items = [_item(each, typed, params.text_document.uri) for each in wanted]
        return types.CompletionList(completion.is_narrowed, items)

    return await ls.at_cursor(params.text_document, params.position, answer)


def _item(candidate: Candidate, typed: str, uri: str) -> types.CompletionItem:
    plain = (
        types.CompletionItemKind.Variable if candidate.is_near else types.CompletionItemKind.Keyword
    )
    namespace = candidate.namespace
    rank = 0 if candidate.text == typed else 1 if candidate.is_near else 2
    return types.CompletionItem(
        candidate.text,
        kind=_KINDS[candidate.sort] if candidate.sort else plain,
        detail=candidate.detail,
        sort_text=f"{rank}{candidate.text}",
        data=[uri, candidate.detail, namespace.value] if namespace else None,
    )


async def _resolve(ls: Server, item: types.CompletionItem) -> types.CompletionItem:
    """Declarations and comments are looked up only for the item that is selected."""
    if not isinstance(item.data, list) or len(item.data) != 3:
        return item
    uri, module_name, namespace = item.data

    def answer(snapshot: Snapshot, _: int) -> list[Description]:
        module = snapshot.program.module(module_name)
        is_other = (
            module.source is not snapshot.source and module not in snapshot.modules[0].lineage
        )
        entities = entities_named(module, Namespace(namespace), item.label, is_other)
        return [describe_entity(snapshot, entity) for entity in entities[:_MOST_OVERLOADS]]

    document = types.TextDocumentIdentifier(uri)
    if descriptions := await ls.at_cursor(document, types.Position(0, 0), answer):
        features = ls.client_capabilities.text_document
        options = features.completion.completion_item if features and features.completion else None
        item.documentation = markup(descriptions, options.documentation_format if options else None)
    return item


async def _signature_help(
    ls: Server, params: types.SignatureHelpParams
) -> types.SignatureHelp | None:
    features = ls.client_capabilities.text_document
    options = features and features.signature_help and features.signature_help.signature_information
    parameters = options.parameter_information if options else None
    takes_offsets = bool(parameters and parameters.label_offset_support)

    def answer(snapshot: Snapshot, offset: int) -> types.SignatureHelp | None:
        if (call := call_at(snapshot, offset)) is None:
            return None
        signatures = [_information(ls, each, takes_offsets) for each in call.signatures]
        return types.SignatureHelp(signatures, call.best, call.argument)

    return await ls.at_cursor(params.text_document, params.position, answer)


def _information(
    server: Server, signature: Signature, takes_offsets: bool
) -> types.SignatureInformation:
    """Offsets in the label are the better way to give parameters: two often have the same text."""
    label, width = f"{signature.name}(", server.positions.width
    parameters: list[types.ParameterInformation] = []
    for text in signature.parameters:
        label += ", " if parameters else ""
        offsets = width(label), width(label + text)
        parameters.append(types.ParameterInformation(offsets if takes_offsets else text))
        label += text
    label += f"){signature.ending}"
    return types.SignatureInformation(label, signature.comment or None, parameters)
