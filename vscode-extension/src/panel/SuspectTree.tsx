/** A picture of the calls, from left to right, in which all but the suspects have faded. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Snapshot } from "../shared/messages";
import type { Row } from "../shared/protocol";
import { isSuspect, LANE, layOut, type Node } from "./treeLayout";
import { classes, counted, Section } from "./widgets";

const MARGIN = 24;
const ROOM_FOR_LEAVES = 140;
const WIDEST_STEP = 120;
const CHARACTER_WIDTH = 6.4;

export function SuspectTree({ snapshot: { rows, state, eventsAtStart } }: { snapshot: Snapshot }) {
  const events = state.state === "question" ? state.question.suspectEvents : 0;
  const summary =
    state.state === "question"
      ? `${events.toLocaleString("en")} of ${counted(eventsAtStart, "event")} left`
      : state.state === "bug"
        ? "one clause left"
        : "none left";
  return (
    <Section title="Suspects" summary={summary}>
      <div class="meter" aria-hidden="true">
        <div style={{ width: `${(100 * events) / (eventsAtStart || 1)}%` }} />
      </div>
      <Picture rows={rows} isBug={state.state === "bug"} summary={summary} />
      <div class="legend muted" aria-hidden="true">
        <span class="erroneous">wrong</span>
        <span class="correct">right</span>
        <span class="suspect">suspect</span>
        <span class="cleared">ruled out</span>
      </div>
    </Section>
  );
}

function Picture({ rows, isBug, summary }: { rows: Row[]; isBug: boolean; summary: string }) {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(400);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const nodes = layOut(rows);
  const focus = nodes.find(({ row }) => row.current) ?? nodes.findLast(({ row }) => isSuspect(row));
  useLayoutEffect(() => {
    frame.current?.scrollTo(0, (focus?.y ?? 0) - frame.current.clientHeight / 2);
  }, [rows]);
  const deepest = Math.max(1, ...nodes.map(({ row }) => row.depth));
  const step = Math.min(WIDEST_STEP, (width - MARGIN - ROOM_FOR_LEAVES) / deepest);
  const height = Math.max(0, ...nodes.map((node) => node.y)) + LANE * 0.6;
  return (
    <div class={classes("picture", isBug && "found")} ref={frame}>
      <svg width={width} height={height} role="img" aria-label={`The tree of calls: ${summary}`}>
        {nodes.map((node) => node.parent && <Edge node={node} parent={node.parent} step={step} />)}
        {nodes.map((node) => (
          <Call node={node} step={step} width={width} />
        ))}
      </svg>
    </div>
  );
}

function xOf({ row }: Node, step: number): number {
  return MARGIN + row.depth * step;
}

function Edge({ node, parent, step }: { node: Node; parent: Node; step: number }) {
  const [from, to] = [xOf(parent, step), xOf(node, step)];
  const middle = (from + to) / 2;
  const isLive = isSuspect(node.row) && isSuspect(parent.row);
  return (
    <path
      class={classes("edge", isLive && "suspect", node.row.gap && "gap")}
      d={`M${from} ${parent.y}C${middle} ${parent.y} ${middle} ${node.y} ${to} ${node.y}`}
    />
  );
}

/** A wedge stands for the suspect calls under a leaf of the picture, and grows with them. */
function Call({ node, step, width }: { node: Node; step: number; width: number }) {
  const { row, parent } = node;
  const isLeaf = node.children.length === 0;
  const wedge =
    isLeaf && isSuspect(row) && row.weight > 3 ? Math.min(64, 10 + 4 * Math.log2(row.weight)) : 0;
  const x = xOf(node, step);
  const name = row.steps ?? (node.times > 1 ? `${row.name} × ${node.times}` : row.name);
  const room = isLeaf ? width - x - wedge - 12 : step;
  const isNamed = isLeaf || row.current || row.predicate !== parent?.row.predicate;
  return (
    <g
      class={classes(
        "call",
        row.status,
        isSuspect(row) ? "suspect" : "cleared",
        row.current && "current",
      )}
      transform={`translate(${x} ${node.y})`}
    >
      <title>{`${row.text}\n${row.status}; ${counted(row.weight, "suspect event")}`}</title>
      {wedge > 0 && <path class="wedge" d={`M0 0L${wedge} ${-wedge / 6}V${wedge / 6}Z`} />}
      {row.current && <circle class="ring" r={8.5} />}
      <circle class="dot" r={4.5} />
      {isNamed && (
        <text
          x={isLeaf ? Math.max(wedge, 8) + 6 : 0}
          y={isLeaf ? 4 : -12}
          class={isLeaf ? "" : "above"}
        >
          {clipped(name, Math.floor(room / CHARACTER_WIDTH))}
        </text>
      )}
    </g>
  );
}

function clipped(name: string, most: number): string {
  if (name.length <= most) return name;
  return most < 4 ? "" : `${name.slice(0, most - 1)}…`;
}
