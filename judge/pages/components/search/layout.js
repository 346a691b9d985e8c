// Gives each node its place from left to right. A parent stands over the middle of its children, and each
// subtree is pushed as near to its left neighbour as their outlines allow.

/** @typedef {import("./scene.js").Placed} Placed */
/**
 * One side of a subtree, level by level. Each `shift` is measured from the level above, so a parent can
 * share its child's side without copying it. That keeps a tree of thousands of levels quick.
 * @typedef {{shift: number, below: Side | null}} Side
 */
/** @typedef {{left: Side, right: Side}} Outline */

/**
 * @param {Side} side
 * @param {number} distance
 * @returns {Side}
 */
function moved(side, distance) {
  return { shift: side.shift + distance, below: side.below };
}

/**
 * Says how far a subtree must be moved to the right, to be one slot clear of another on every level.
 * @param {Side | null} right The right side of the one that stays.
 * @param {Side | null} left The left side of the one that moves.
 */
function clearance(right, left) {
  let overlap = 0;
  let most = -Infinity;
  while (right && left) {
    overlap += right.shift - left.shift;
    most = Math.max(most, overlap);
    right = right.below;
    left = left.below;
  }
  return most + 1;
}

/**
 * Gives the side that two subtrees show together. The back one shows only below the end of the front one.
 * @param {Side} front
 * @param {Side} back
 */
function joined(front, back) {
  const shifts = [];
  let backFromFront = 0;
  /** @type {Side | null} */
  let restOfFront = front;
  /** @type {Side | null} */
  let restOfBack = back;
  while (restOfFront && restOfBack) {
    shifts.push(restOfFront.shift);
    backFromFront += restOfBack.shift - restOfFront.shift;
    restOfFront = restOfFront.below;
    restOfBack = restOfBack.below;
  }
  if (!restOfBack) return front;

  let side = moved(restOfBack, backFromFront);
  for (const shift of shifts.reverse()) side = { shift, below: side };
  return side;
}

/**
 * Gives each child a slot that is measured from its parent's, and gives the parent's outline.
 * @param {Placed} parent
 * @param {Outline[]} outlines Those of its children are there already, by index.
 * @returns {Outline}
 */
function placeChildren({ children }, outlines) {
  if (children.length === 0) return { left: { shift: 0, below: null }, right: { shift: 0, below: null } };

  let { left, right } = outlines[children[0].node.index];
  let width = 0;
  for (const child of children.slice(1)) {
    const own = outlines[child.node.index];
    width = clearance(right, own.left);
    child.slot = width;
    left = joined(left, moved(own.left, width));
    right = joined(moved(own.right, width), right);
  }
  const middle = width / 2;
  for (const child of children) child.slot -= middle;
  return {
    left: { shift: 0, below: moved(left, -middle) },
    right: { shift: 0, below: moved(right, -middle) },
  };
}

/**
 * Sets each node's slot, from 0 at the left. It gives how many slots and levels the tree takes up.
 * @param {Placed[]} fromTheTop The nodes, level by level.
 */
export function layOut(fromTheTop) {
  /** @type {Outline[]} */
  const outlines = [];
  for (const placed of [...fromTheTop].reverse())
    outlines[placed.node.index] = placeChildren(placed, outlines);

  let leftmost = 0;
  let rightmost = 0;
  for (const placed of fromTheTop) {
    placed.slot += placed.parent?.slot ?? 0;
    leftmost = Math.min(leftmost, placed.slot);
    rightmost = Math.max(rightmost, placed.slot);
  }
  for (const placed of fromTheTop) placed.slot -= leftmost;
  const deepest = fromTheTop[fromTheTop.length - 1];
  return { slots: rightmost - leftmost + 1, levels: deepest.level + 1 };
}
