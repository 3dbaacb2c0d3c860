// Places a picture's pieces (pieces.py) as tiles. A tile shows the grains in its `box` at (x, y),
// `scale` CSS pixels to a grain. `across` narrows a panel's plot, and leaves its words alone.

const WHOLE_DOWN_TO = 0.72; // of the picture's own size; smaller words are hard to read
const WRAPPED = 0.82;
const GAP = 10;

function tileOf({ box, layers, plot: [from, to] = [0, 1], narrowest = 1 }, width, grain) {
  const [left, top, right, bottom] = box;
  const excess = right - left - (width * grain) / WRAPPED;
  const cut = Math.max(0, Math.min(excess, (to - from) * (1 - narrowest)));
  const across = (x) => x - cut * Math.max(0, Math.min(1, (x - from) / (to - from)));
  const scale = Math.min(WRAPPED / grain, width / (right - left - cut));
  return { box, layers, across, scale, width: (right - left - cut) * scale, height: (bottom - top) * scale };
}

function rowsOf(pieces, width, grain) {
  const rows = [];
  for (const piece of pieces) {
    const tile = tileOf(piece, width, grain);
    const row = rows.at(-1);
    const isPanel = Boolean(piece.plot);
    if (row?.isPanel === isPanel && row.width + GAP + tile.width <= width) {
      row.tiles.push(tile);
      row.width += GAP + tile.width;
    } else rows.push({ isPanel, tiles: [tile], width: tile.width });
  }
  return rows;
}

// The tiles for a page `width` CSS pixels wide, and the size that they fill.
export function layOut({ pieces, layers }, width, { size, grain }) {
  if (width >= WHOLE_DOWN_TO * size[0]) {
    const whole = { box: [0, 0], layers: [...layers.keys()], across: (x) => x, scale: 1 / grain };
    return { size, tiles: [{ ...whole, x: 0, y: 0, width: size[0], height: size[1] }] };
  }
  const tiles = [];
  let y = 0;
  for (const row of rowsOf(pieces, width, grain)) {
    let x = (width - row.width) / 2;
    for (const tile of row.tiles) {
      tiles.push({ ...tile, x, y });
      x += tile.width + GAP;
    }
    y += Math.max(...row.tiles.map((tile) => tile.height));
  }
  return { size: [width, y], tiles };
}
