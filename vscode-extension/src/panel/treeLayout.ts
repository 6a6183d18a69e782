/** Which calls the picture of the suspects draws, and the height of each. */

import type { Row } from "../shared/protocol";

export interface Node {
  row: Row;
  /** How many like calls it stands for. */
  times: number;
  parent?: Node;
  children: Node[];
  y: number;
}

export const LANE = 28;

/** In preorder. Leaves take a lane each, and a call is level with the middle of its children. */
export function layOut(rows: Row[]): Node[] {
  const nodes = treesOf(rows).map(condensed).flatMap(inPreorder);
  const leaves = nodes.filter((node) => node.children.length === 0);
  leaves.forEach((leaf, lane) => (leaf.y = (lane + 1) * LANE));
  for (const node of nodes.toReversed()) {
    const [first, last] = [node.children[0], node.children.at(-1)];
    if (first && last) node.y = (first.y + last.y) / 2;
  }
  return nodes;
}

export function isSuspect({ suspect, status }: Row): boolean {
  return suspect && status !== "irrelevant";
}

function treesOf(rows: Row[]): Node[] {
  const [roots, way]: [Node[], Node[]] = [[], []];
  for (const row of rows) {
    const node: Node = { row, times: 1, parent: way[row.depth - 1], children: [], y: 0 };
    (node.parent?.children ?? roots).push(node);
    way[row.depth] = node;
  }
  return roots;
}

/** A trusted call with nothing under it is left out, and a run of like leaves becomes one. */
function condensed(node: Node): Node {
  const kept: Node[] = [];
  for (const child of node.children.map(condensed)) {
    const { row, children } = child;
    const last = kept.at(-1);
    if (row.status === "trusted" && row.weight === 0 && children.length === 0) continue;
    if (last && isLike(last, child)) {
      last.times += 1;
      last.row = { ...last.row, weight: last.row.weight + row.weight };
    } else {
      kept.push(child);
    }
  }
  node.children = kept;
  return node;
}

function isLike(one: Node, other: Node): boolean {
  return (
    [one, other].every(
      ({ row, children }) => !row.current && !row.steps && children.length === 0,
    ) &&
    one.row.predicate === other.row.predicate &&
    one.row.status === other.row.status &&
    isSuspect(one.row) === isSuspect(other.row)
  );
}

function inPreorder(node: Node): Node[] {
  return [node, ...node.children.flatMap(inPreorder)];
}
