/** What the user should know of how a search has gone: a contradicted answer, a useless reference. */

import type { SearchState } from "../shared/protocol";
import { messageOf } from "../shared/messages";
import { move, query } from "./host";
import { Notice } from "./widgets";

interface Props {
  state: SearchState;
  onRefusal: (message: string) => void;
}

export function Notices({ state: { notices = [], earlierReference }, onRefusal }: Props) {
  const use = (reference: string) =>
    query("ddOracles", { reference }).then(
      () => move("dd", {}),
      (error: unknown) => onRefusal(messageOf(error)),
    );
  return (
    <>
      {notices.map((notice) => (
        <Notice key={notice} kind="warning">
          {notice}{" "}
          {earlierReference && notice.includes(earlierReference) && (
            <button type="button" class="link" onClick={() => void use(earlierReference)}>
              Use that version
            </button>
          )}
        </Notice>
      ))}
    </>
  );
}
