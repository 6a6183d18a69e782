/** A form in which a Mercury term is typed. A refusal is shown under it, and the text stays. */

import type { Ref } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../shared/messages";

interface Props {
  label: string;
  placeholder: string;
  action: string;
  field: Ref<HTMLInputElement>;
  onSubmit: (text: string) => Promise<unknown>;
}

export function Entry({ label, placeholder, action, field, onSubmit }: Props) {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const submit = () => void onSubmit(text).catch((error: unknown) => setRefusal(messageOf(error)));
  return (
    <div class="entry">
      <div class="buttons">
        <span class="field">
          <input
            ref={field}
            type="text"
            spellcheck={false}
            aria-label={label}
            aria-invalid={refusal !== undefined}
            placeholder={placeholder}
            value={text}
            onInput={(event) => {
              setText(event.currentTarget.value);
              setRefusal(undefined);
            }}
            onKeyDown={(event) => event.key === "Enter" && submit()}
          />
        </span>
        <button type="button" class="button secondary" onClick={submit}>
          {action}
        </button>
      </div>
      {refusal && (
        <p class="refusal" role="alert">
          {refusal}
        </p>
      )}
    </div>
  );
}
