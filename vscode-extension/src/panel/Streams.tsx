/** What the call of a question read and wrote, a stream at a time. A click marks a character. */

import type { Question, StreamText } from "../shared/protocol";
import { move } from "./host";
import { OutputText } from "./OutputText";
import { Group } from "./terms/Atoms";

export function Streams({ question: { written, streams = [] } }: { question: Question }) {
  const output = written ? [{ ...written, stream: "stdout", title: "standard output" }] : [];
  const all: StreamText[] = [...output, ...streams];
  const inOrder = [...all.filter(({ read }) => read), ...all.filter(({ read }) => !read)];
  return (
    <>
      {inOrder.map((each) => (
        <Stream key={`${each.read} ${each.binary} ${each.stream}`} {...each} />
      ))}
    </>
  );
}

function Stream({ stream, title, text, more, symptom, read = false }: StreamText) {
  const verb = read ? "Reads" : "Writes";
  const where = `${read ? "from" : "to"} ${title}`;
  return (
    <Group title={more ? `${verb}, at first` : verb} kind={read ? "inputs" : "outputs"}>
      {stream !== "stdout" && <p class="nothing muted">{where}</p>}
      <OutputText
        label={`What the call ${verb.toLowerCase()} ${where}`}
        text={text}
        symptom={symptom}
        onChoose={(offset) => move("ddAnswer", { answer: "mark", offset, stream, read })}
      />
    </Group>
  );
}
