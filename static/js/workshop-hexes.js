// The geometry of rules/hexes.py, for a stroke that cannot wait for Python. A hex is [column, row].
const PITCH = 100;
const RADIUS = PITCH / Math.sqrt(3);
const ROW = 1.5 * RADIUS;

export const SIDES = [0, 1, 2, 3, 4, 5];
export const distance = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);
export const nearest = (points, to) => points.reduce((best, each) => (distance(each, to) < distance(best, to) ? each : best));
export const centre = ([column, row]) => [PITCH * (column + (row & 1) / 2), ROW * row];

export function towards(hex, side, reach = PITCH / 2) {
  const [x, y] = centre(hex);
  return [x + reach * Math.cos((side * Math.PI) / 3), y + reach * Math.sin((side * Math.PI) / 3)];
}

export const corners = (hex) => SIDES.map((side) => towards(hex, side - 0.5, RADIUS));
export const areOneSideApart = (corner, other) => Math.abs(distance(corner, other) - RADIUS) < 1;

export function under(point) {
  const top = Math.floor(point[1] / ROW);
  const [above, below] = [top, top + 1].map((row) => [Math.round(point[0] / PITCH - (row & 1) / 2), row]);
  return distance(centre(above), point) <= distance(centre(below), point) ? above : below;
}

export const neighbour = (hex, side) => under(towards(hex, side, PITCH));
export const name = ([column, row]) => `${["", "A", "B"][Math.floor(column / 26)]}${String.fromCharCode(65 + (column % 26))}${row + 1}`;
export const line = (points) => `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}`;
