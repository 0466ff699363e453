// The practice page: a menu of the kinds, and the problem that the address names.

import { button, element } from "../controls/elements.js";
import { hasEntries } from "../work/entries.js";
import { read, update, watch } from "../work/store.js";
import { createExercising } from "./exercising.js";
import { takeVersion } from "./records.js";
import { firstKindToRedo } from "./redo.js";
import { askedFor, fetchPool, whileFetching } from "./site.js";

/** @param {Chapter[]} chapters */
function createKindMenu(chapters) {
  const groups = chapters.map(({ title, kinds }) => {
    const options = kinds.map((kind) => element("option", { value: kind.name }, kind.title));
    return element("optgroup", { label: title }, ...options);
  });
  return element("select", {}, ...groups.filter((group) => group.children.length > 0));
}

/**
 * @param {Kind} kind
 * @param {Version[]} pool
 */
function startDraft(kind, pool) {
  const draft = { version: takeVersion(kind.name, pool).id, entries: {}, outcomes: [] };
  update("practice", kind.name, (record) => ({ ...record, draft }));
}

/**
 * Say whether the kept problem can go on: another edition may have drawn other numbers.
 * @param {Kind} kind
 * @param {Version[]} pool
 * @param {boolean} mustBeUnaided
 */
function hasDraft(kind, pool, mustBeUnaided) {
  const { draft } = read("practice", kind.name);
  if (!draft || !pool.some((version) => version.id === draft.version)) return false;
  if (!mustBeUnaided) return true;
  const { outcomes } = draft;
  const isAided = outcomes.includes("missed") || outcomes.includes("helped");
  const isFinished = outcomes.length > 0 && !outcomes.includes("");
  return !isAided && !isFinished;
}

/**
 * @param {HTMLElement} box
 * @param {Outline} outline
 */
export async function setUpPractice(box, outline) {
  const kinds = outline.chapters.flatMap((chapter) => chapter.kinds);
  const menu = createKindMenu(outline.chapters);
  const notice = element("p", { role: "alert" });
  const stage = element("div", {});
  /** @type {{kind: Kind, pool: Version[]} | null} */
  let chosen = null;
  /** @type {{version: Version, fill: (entries: Entries) => void} | null} */
  let shown = null;

  // What is kept decides what is shown, so two tabs show the same problem.
  function showDraft() {
    if (!chosen) return;
    const { kind, pool } = chosen;
    const { draft } = read("practice", kind.name);
    const version = pool.find(({ id }) => id === draft?.version);
    if (!draft || !version) return;
    if (shown?.version !== version) {
      const { form, fill } = createExercising(outline, kind, version, () => another(kind, pool));
      stage.replaceChildren(form);
      shown = { version, fill };
    }
    shown.fill(draft.entries);
  }

  /**
   * Show a new version, and offer the way back to one that had entries.
   * @param {Kind} kind
   * @param {Version[]} pool
   */
  function another(kind, pool) {
    const { draft } = read("practice", kind.name);
    startDraft(kind, pool);
    notice.replaceChildren();
    goToProblem();
    if (!draft || !hasEntries(draft.entries)) return;
    const back = button("Back to the last problem", () => {
      update("practice", kind.name, (record) => ({ ...record, draft }));
      notice.replaceChildren();
      goToProblem();
    });
    notice.append(back);
    // Once the new problem is begun, going back would lose that one.
    stage.addEventListener("input", () => back.remove(), { once: true });
  }

  function goToProblem() {
    stage.querySelector("h2")?.focus({ preventScroll: true });
    box.scrollIntoView({ behavior: "instant" });
  }

  /**
   * @param {Kind} kind
   * @param {boolean} mustBeUnaided
   */
  async function choose(kind, mustBeUnaided) {
    menu.value = kind.name;
    history.replaceState(null, "", `#problem=${kind.name}`);
    await whileFetching(stage, async () => {
      const pool = await fetchPool(outline, kind.name);
      if (menu.value !== kind.name) return; // the reader has chosen again
      chosen = null;
      shown = null;
      if (!hasDraft(kind, pool, mustBeUnaided)) startDraft(kind, pool);
      chosen = { kind, pool };
      showDraft();
    });
  }

  async function followAddress() {
    const name = askedFor("problem");
    const asked = kinds.find((kind) => kind.name === name);
    const isUnknown = name !== null && !asked;
    notice.textContent = isUnknown ? `This edition has no problem "${name}". Here is another.` : "";
    const firstToRedo = firstKindToRedo(outline);
    await choose(asked ?? firstToRedo ?? kinds[0], askedFor("new") !== null);
    if (asked) goToProblem();
  }

  if (kinds.length === 0) {
    box.replaceChildren(element("p", {}, "The chapters of this edition have no problems."));
    return;
  }
  menu.addEventListener("change", () => {
    notice.textContent = "";
    choose(kinds[menu.selectedIndex], false);
  });
  addEventListener("hashchange", () => {
    if (askedFor("problem") !== null) followAddress();
  });
  watch(showDraft);
  box.replaceChildren(element("label", { class: "practice-menu" }, "Topic", menu), notice, stage);
  await followAddress();
}
