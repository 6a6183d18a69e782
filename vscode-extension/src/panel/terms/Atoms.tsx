/** Calls: the one in question with its inputs apart from its outputs, and others a row each. */

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Argument, Atom, AtomList, Drawing, Piece } from "../../shared/protocol";
import { useLoaded } from "../hooks";
import { query } from "../host";
import { classes } from "../widgets";
import { Inline, inPlaces } from "./Inline";
import { childrenOf, IsCompared } from "./pages";
import { hasBetterView, labelWidth, TermRow, type TrailOf } from "./TermRow";
import { MoreRow, Row } from "./Tree";

const LONGEST_REPEATED_INPUT = 16;

interface GroupProps {
  title: string;
  kind: "inputs" | "outputs" | "thrown";
  count?: number;
  children: ComponentChildren;
}

export function Group({ title, kind, count = 0, children }: GroupProps) {
  return (
    <section class={classes("group", kind)} role="group" aria-label={title}>
      <h3 aria-hidden="true">
        {title}
        {count > 1 && <span class="badge">{count.toLocaleString("en")}</span>}
      </h3>
      {children}
    </section>
  );
}

interface ArgumentsProps {
  atom: Atom;
  drawing: Drawing | undefined;
  showsOutputs: boolean;
  trailIn?: TrailOf;
  /** The arguments that have an element for each step of a loop. */
  lists?: number[];
}

export function Arguments({ atom, drawing, showsOutputs, trailIn, lists = [] }: ArgumentsProps) {
  const shown = useMemo(() => shownArguments(atom), [atom]);
  const inputs = shown.filter((argument) => argument.flow === "in");
  const outputs = shown.filter((argument) => showsOutputs && argument.flow === "out");
  const bases = useLoaded(() => basesOf(outputs, inputs), [atom]).value;
  if (!bases) return null;
  const isList = ({ argument }: Argument) => lists.includes(argument);
  const hasAccumulator = !outputs.every(isList);
  const startsFolded = (input: Argument) =>
    !drawing &&
    (isList(input) ? hasAccumulator : input.view !== "grid" && [...bases.values()].includes(input));
  const noteOn = (output: Argument) => {
    const { source, lacks } = drawing?.arguments[output.argument - 1] ?? {};
    const base = inputs.find(({ argument }) => argument === source) ?? bases.get(output);
    return base && comparison(output, base, lacks);
  };
  return (
    <div
      role="none"
      class={classes(drawing?.complete === false && "incomplete")}
      style={{ "--label-width": `${labelWidth(shown)}ch` }}
    >
      {inputs.length > 0 && (
        <Group title="Inputs" kind="inputs">
          {inputs.map((input) => (
            <TermRow
              key={input.id}
              term={input}
              piece={pieceFor(input, drawing)}
              depth={0}
              trail={trailIn?.(input)}
              startsFolded={startsFolded(input)}
              note={input.captured ? "captured" : undefined}
            />
          ))}
        </Group>
      )}
      {outputs.length > 0 && (
        <Group title="Outputs" kind="outputs">
          {outputs.map((output) => (
            <IsCompared.Provider key={output.id} value={bases.has(output)}>
              <TermRow
                term={output}
                piece={pieceFor(output, drawing)}
                depth={0}
                trail={trailIn?.(output)}
                note={noteOn(output)}
              />
            </IsCompared.Provider>
          ))}
        </Group>
      )}
    </div>
  );
}

/** The first version of a state variable is named as the source names it on the way in. */
function shownArguments({ arguments: all }: Atom): Argument[] {
  return all
    .filter(({ view }) => view !== "blank")
    .map((argument) => ({ ...argument, label: argument.label.replace(/^!(\w+)#0$/, "!.$1") }));
}

export function pieceFor(argument: Argument, drawing: Drawing | undefined): Piece | undefined {
  const piece = drawing?.arguments[argument.argument - 1]?.piece;
  return piece && !hasBetterView(argument, piece) ? piece : undefined;
}

function comparison(output: Argument, base: Argument, lacks: string | undefined): string {
  if (lacks) return `${base.label} without ${lacks}`;
  const isSame = output.change === "same" && output.before === base.argument;
  return `${isSame ? "the same as" : "changed from"} ${base.label}`;
}

/** For each output that resembles an input, by its name or by sharing a part, that input. */
async function basesOf(outputs: Argument[], inputs: Argument[]): Promise<Map<Argument, Argument>> {
  const stem = ({ label }: Argument) => label.replace(/^![.:]?|#?\d+$/g, "");
  const sharesParts = async (output: Argument) =>
    output.change === "same" || (await childrenOf(output, 0, 1, true)).total < output.count;
  const bases = new Map<Argument, Argument>();
  for (const output of outputs) {
    const input = inputs.find(({ argument }) => argument === output.before);
    if (!input) continue;
    const isNamedAlike = stem(input) !== "" && stem(input) === stem(output);
    if (isNamedAlike || output.view === "grid" || (await sharesParts(output)))
      bases.set(output, input);
  }
  return bases;
}

export function AtomRows({ list, first, total }: { list: AtomList; first: Atom[]; total: number }) {
  const [atoms, setAtoms] = useState(first);
  const showMore = async () => {
    const page = await query("ddAtoms", { list, start: atoms.length });
    setAtoms([...atoms, ...page.atoms]);
  };
  return (
    <>
      {atoms.map((atom, index) => (
        <AtomRow key={index} atom={atom} namesInputs={list === "solutions"} />
      ))}
      {atoms.length < total && (
        <MoreRow
          text={`${(total - atoms.length).toLocaleString("en")} more`}
          onPress={() => void showMore()}
        />
      )}
    </>
  );
}

/** With `namesInputs`, a long input, which is shown above, stands here by its name. */
export function AtomRow({ atom, namesInputs }: { atom: Atom; namesInputs?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const shown = shownArguments(atom);
  const draw = (term: Argument) =>
    namesInputs && term.flow === "in" && term.text.length > LONGEST_REPEATED_INPUT ? (
      <span class="muted">{/^\d/.test(term.label) ? "…" : term.label}</span>
    ) : (
      <Inline key={term.id} term={term} />
    );
  return (
    <div class="node" role="none">
      <Row label={atom.text} isOpen={shown.length ? isOpen : undefined} setOpen={setOpen}>
        <span class="value atom">
          {isOpen ? atom.name : inPlaces(atom.text, atom.arguments, draw)}
        </span>
      </Row>
      {isOpen && (
        <div class="children" role="group" style={{ "--label-width": `${labelWidth(shown)}ch` }}>
          {shown.map((argument) => (
            <TermRow key={argument.id} term={argument} depth={0} />
          ))}
        </div>
      )}
    </div>
  );
}
