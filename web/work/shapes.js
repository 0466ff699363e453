// Tests of a stored record's shape, which several sections share.

/** @param {unknown} value */
export const isText = (value) => typeof value === "string";

/**
 * @param {unknown} list
 * @param {(member: any) => boolean} isMember
 */
export const isListOf = (list, isMember) => Array.isArray(list) && list.every(isMember);
