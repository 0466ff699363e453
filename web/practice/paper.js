// Draws a mock exam: a question and a problem for each of the lecture's topics.

import { read } from "../work/store.js";
import { lastTry, NO_TRIES } from "../work/tries.js";
import { anyOf, takeVersion } from "./records.js";
import { fetchPool } from "./site.js";

/**
 * Return one of the members that were tried longest ago, or never.
 * @template Member
 * @param {Member[]} members
 * @param {(member: Member) => number} timeOf
 */
function leastRecent(members, timeOf) {
  const earliest = Math.min(...members.map(timeOf));
  return anyOf(members.filter((member) => timeOf(member) === earliest));
}

/** Shuffle all the letters that a question can have. */
function anyOrder() {
  /** @type {string[]} */
  const order = [];
  for (const letter of "ABCDE") {
    order.splice(Math.floor(Math.random() * (order.length + 1)), 0, letter);
  }
  return order;
}

/**
 * @param {Topic} topic
 * @returns {QuestionItem}
 */
function drawQuestion({ questions }) {
  const name = leastRecent(questions, (number) => lastTry(read("questions", number).tries));
  return { name, order: anyOrder(), entries: {} };
}

/** @param {Topic} topic */
function chooseProblem({ problems }) {
  return leastRecent(problems, ({ kind, parts }) => {
    const record = read("practice", kind);
    return Math.max(...parts.map((place) => lastTry(record.parts[place] ?? NO_TRIES)));
  });
}

/**
 * @param {Outline} outline
 * @param {Topic} topic
 */
async function drawTopic(outline, topic) {
  /** @type {Paper["items"]} */
  const items = [];
  if (topic.questions.length > 0) items.push(drawQuestion(topic));
  if (topic.problems.length > 0) {
    const { kind, parts } = chooseProblem(topic);
    const version = takeVersion(kind, await fetchPool(outline, kind));
    items.push({ name: kind, version: version.id, parts, entries: {} });
  }
  return items;
}

/**
 * @param {Outline} outline
 * @param {Lecture} lecture
 * @returns {Promise<Paper>}
 */
export async function drawPaper(outline, lecture) {
  const topics = await Promise.all(lecture.topics.map((topic) => drawTopic(outline, topic)));
  const now = Date.now();
  return { started: now, changed: now, items: topics.flat() };
}
