// Starts a chapter's questions. extension.py joins these modules into one script.

import { setUpQuestion } from "./question.js";

/** @type {NodeListOf<HTMLElement>} */
const questionsOfPage = document.querySelectorAll("[data-question]");
for (const question of questionsOfPage) setUpQuestion(question);
