// Classes for projected.css on the cells around the stops. `:has()` could find those cells, but
// the browser would then restyle every cell of any notebook each time that one is added to it.

export function markCells(panel, stops) {
  const cells = stops.map((stop) => stop.home.closest(".jp-Cell"));
  const titles = cells.map((cell) => cell?.previousElementSibling);
  panel.classList.toggle("sr-class", stops.length > 0);
  for (const cell of panel.querySelectorAll(".jp-Cell")) {
    cell.classList.toggle("sr-stop", cells.includes(cell));
    cell.classList.toggle("sr-stop-title", titles.includes(cell));
  }
}
