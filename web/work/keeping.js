// The buttons that move work by file, and what the reader is told while it is not safe.

import { button, element, setText } from "../controls/elements.js";
import { loadWorkFile, saveWorkFile } from "./files.js";
import { pageWork } from "./page.js";
import { mayBeCleared } from "./safety.js";
import { hasAnyWork, storageProblem, watch } from "./store.js";

const FILE_REMINDER =
  "This browser may clear your work while you are away. Save it to a file before you stop.";

function createWorkNotices() {
  const warning = element("p", { role: "alert", class: "work-warning" });
  const reminder = element("p", { class: "work-reminder" });
  watch(() => {
    const problem = storageProblem();
    setText(warning, problem);
    setText(reminder, !problem && mayBeCleared() && hasAnyWork() ? FILE_REMINDER : "");
  });
  return [warning, reminder];
}

/** Of several in one page, only the first has the reminder and the warning. */
export function createKeeping() {
  const status = element("p", { role: "status" });
  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: "" });
  const saveButton = button("Save answers to a file", () => {
    status.textContent = saveWorkFile();
  });
  const loadButton = button("Load answers from a file", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) status.textContent = await loadWorkFile(file);
    picker.value = ""; // so that the same file can be chosen again
  });
  const buttons = element("div", { class: "exercise-buttons" }, saveButton, loadButton, picker);
  const keeping = element("div", { class: "work-keeping" }, buttons, status);
  if (!pageWork.hasNotices) keeping.append(...createWorkNotices());
  pageWork.hasNotices = true;
  return keeping;
}
