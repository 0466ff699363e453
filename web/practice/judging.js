// Compares what a reader has entered with a key, and names a known slip.

import { decimalsIn, readCoordinates, readNames, readNumber } from "./typed.js";

const ROUNDING_ERROR = 1e-9;
const NOT_A_NUMBER = "Type one number in each field, such as 0.25, −3 or 2/7.";

/** @type {Outcome[]} the first of these that any field has is the whole answer's */
const BY_URGENCY = ["wrong", "unread", "empty", "right"];

/** @param {Outcome[]} outcomes */
export function worstOutcome(outcomes) {
  return BY_URGENCY.find((outcome) => outcomes.includes(outcome)) ?? "empty";
}

/**
 * @param {string} text
 * @param {number} target
 * @param {number} tolerance
 */
function isNear(text, target, tolerance) {
  return readNumber(text).some((n) => Math.abs(n - target) <= tolerance + ROUNDING_ERROR);
}

/** @param {number} decimals */
const halfUnit = (decimals) => 0.5 * 10 ** -decimals;

/**
 * Two slips that give the same value cannot be told apart, so neither is named.
 * @template Value
 * @param {{advice: string, value: Value[]}[]} slips
 * @param {(value: Value[]) => boolean} matches
 */
function adviceOfSlip(slips, matches) {
  const found = slips.filter((slip) => matches(slip.value));
  return found.length === 1 ? found[0].advice : "";
}

/**
 * @param {string} text
 * @param {boolean} isRight
 * @returns {Outcome}
 */
function outcomeOfField(text, isRight) {
  if (text.trim() === "") return "empty";
  if (readNumber(text).length === 0) return "unread";
  return isRight ? "right" : "wrong";
}

/**
 * Explain the wrong fields, if one cause explains them all.
 * @param {NumbersKey} key
 * @param {[number, string][]} wrong each one's place and text
 */
function adviceOnNumbers({ value, digits, slips }, wrong) {
  // A slip's value may be one that nobody would type exactly.
  const tolerance = halfUnit(digits ?? 2);
  /** @param {number[]} target */
  const matches = (target) =>
    wrong.every(([place, text]) => isNear(text, target[place], tolerance));
  const advice = adviceOfSlip(slips, matches);
  if (advice) return advice;

  const isRounded = wrong.every(([place, text]) => {
    const decimals = decimalsIn(text);
    return decimals > 0 && isNear(text, value[place], halfUnit(decimals));
  });
  if (isRounded && digits === null) return "It is rounded. Give the exact value.";
  if (isRounded) return `It is rounded too much. Give ${digits} decimals.`;
  return matches(value.map((number) => -number)) ? "Check the sign." : "";
}

/**
 * @param {NumbersKey} key
 * @param {string[]} entered
 * @returns {Judgement}
 */
function judgeNumbers(key, entered) {
  const tolerance = key.digits === null ? 0 : halfUnit(key.digits);
  const texts = key.value.map((_, place) => entered[place] ?? "");
  const fields = texts.map((text, i) =>
    outcomeOfField(text, isNear(text, key.value[i], tolerance)),
  );
  const wrong = [...texts.entries()].filter(([place]) => fields[place] === "wrong");
  const advice = [];
  if (wrong.length > 0) advice.push(adviceOnNumbers(key, wrong));
  if (fields.includes("unread")) advice.push(NOT_A_NUMBER);
  return { outcome: worstOutcome(fields), fields, advice: advice.join(" ") };
}

/**
 * @param {Condition} condition
 * @param {number[]} weights
 */
function meets({ factors, relation }, weights) {
  const terms = factors.map((factor, place) => factor * weights[place]);
  const sum = terms.reduce((a, b) => a + b);
  const isZero = Math.abs(sum) <= ROUNDING_ERROR * Math.max(...terms.map(Math.abs));
  if (isZero) return relation.endsWith("=");
  return relation.startsWith(">") ? sum > 0 : sum < 0;
}

/**
 * @param {WeightsKey} key
 * @param {string[]} entered
 * @returns {Judgement}
 */
function judgeWeights(key, entered) {
  const texts = key.value.map((_, place) => entered[place] ?? "");
  const outcome = worstOutcome(texts.map((text) => outcomeOfField(text, true)));
  if (outcome === "unread") return { outcome, advice: NOT_A_NUMBER };
  if (outcome === "empty") return { outcome, advice: "" };
  const weights = texts.map((text) => readNumber(text)[0]);
  const broken = key.conditions.find((condition) => !meets(condition, weights));
  return broken ? { outcome: "wrong", advice: broken.advice } : { outcome, advice: "" };
}

/**
 * Judge an answer that is right or wrong as a whole.
 * @template Value
 * @param {KeyOf<string, Value>} key
 * @param {Value[]} entered
 * @param {(value: Value[]) => string} spell gives equal answers the same text
 * @returns {Judgement}
 */
function judgeWhole({ value, slips }, entered, spell) {
  if (entered.length === 0) return { outcome: "empty", advice: "" };
  /** @param {Value[]} target */
  const matches = (target) => spell(target) === spell(entered);
  if (matches(value)) return { outcome: "right", advice: "" };
  return { outcome: "wrong", advice: adviceOfSlip(slips, matches) };
}

/** @param {Iterable<string | number>} members */
const spellSet = (members) => [...members].map(String).sort().join("\n");

/**
 * @param {NamesKey} key
 * @param {string} text
 * @returns {Judgement}
 */
function judgeNames(key, text) {
  const readings = readNames(text);
  const letters = [...readings[0].join("")];
  if (!letters.every((letter) => key.letters.includes(letter))) {
    return { outcome: "unread", advice: `Use only ${[...key.letters].join(", ")}.` };
  }
  const judged = readings.map((names) => judgeWhole(key, names, (n) => n.map(spellSet).join()));
  const right = judged.find(({ outcome }) => outcome === "right");
  return right ?? judged.find(({ advice }) => advice !== "") ?? judged[0];
}

/**
 * Spell a line by its ends and its true corners, the same from either end.
 * @param {number[]} coordinates
 */
function spellLine(coordinates) {
  /** @type {[number, number][]} */
  const corners = [];
  let heading = NaN;
  for (let i = 0; i < coordinates.length; i += 2) {
    const [x, y] = coordinates.slice(i, i + 2);
    const [lastX, lastY] = corners.at(-1) ?? [NaN, NaN];
    if (x === lastX && y === lastY) continue;
    const newHeading = Math.atan2(y - lastY, x - lastX);
    if (Math.abs(newHeading - heading) < ROUNDING_ERROR) corners.pop();
    corners.push([x, y]);
    heading = newHeading;
  }
  return spellSet([corners.join(" "), corners.reverse().join(" ")]);
}

/**
 * @param {LineKey} key
 * @param {string} text
 * @returns {Judgement}
 */
function judgeLine(key, text) {
  const coordinates = readCoordinates(text);
  const isALine = coordinates.length >= 4 && coordinates.length % 2 === 0;
  if (text.trim() !== "" && !isALine) {
    return { outcome: "unread", advice: "Give two or more points, as in (0, 1) (2, 3)." };
  }
  return judgeWhole(key, coordinates, spellLine);
}

/**
 * @param {Key} key
 * @param {string[]} entered each field's text, or the chosen options
 * @returns {Judgement}
 */
export function judge(key, entered = []) {
  switch (key.type) {
    case "numbers":
      return judgeNumbers(key, entered);
    case "weights":
      return judgeWeights(key, entered);
    case "names":
      return judgeNames(key, entered[0] ?? "");
    case "line":
      return judgeLine(key, entered[0] ?? "");
    default:
      return judgeWhole(key, entered, spellSet);
  }
}

/**
 * Judge a part. Its answers share its marks equally, and so do an answer's fields.
 * @param {Part} part
 * @param {Entries} entries
 */
export function judgePart({ keys, marks }, entries) {
  const judgements = keys.map((key) => judge(key, entries[key.name]));
  let fraction = 0;
  for (const { outcome, fields = [outcome] } of judgements) {
    const right = fields.filter((field) => field === "right");
    fraction += right.length / fields.length / keys.length;
  }
  return {
    outcome: worstOutcome(judgements.map(({ outcome }) => outcome)),
    marks: Math.floor(2 * marks * fraction + ROUNDING_ERROR) / 2,
  };
}
