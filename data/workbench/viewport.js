// A canvas that pans and zooms by mouse, touch and keyboard, and hands on what is left to a tool.
/** @import { Box, Point } from "./types.js" */
import { button } from "./controls.js";
import { find } from "./dom.js";
import { between, clamp, distance, minus, plus } from "./geometry.js";

/**
 * Points are in pixels of art.
 * @typedef {object} Tool
 * @property {() => Box | undefined} bounds of what there is to see
 * @property {(context: CanvasRenderingContext2D, scale: number) => void} draw
 * @property {() => boolean} pans whether a plain drag does
 * @property {(point: Point) => void} point at a place, without changing it
 * @property {(point: Point) => void} press
 * @property {(point: Point) => void} drag
 * @property {(isKept: boolean) => void} release
 * @property {(step: Point) => void} step for an arrow key
 * @property {() => void} act for Space and Enter
 * @property {() => void} [moved]
 */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_STEP = Math.SQRT2;
const LARGEST_SCALE = 24;
const LARGEST_FIT = 8;
const PADDING = 16;
const PAN_STEP = 96;

export class Viewport {
  scale = 1;
  /** @type {Point} Where the art's origin lies on the canvas, in CSS pixels. */
  offset = [0, 0];
  /** Until the user moves it, it goes on fitting what it shows. */
  isFitted = true;
  /** @type {Map<number, Point>} */
  pointers = new Map();
  /** @type {"tool" | "pan" | undefined} */
  gesture;
  frame = 0;

  /**
   * @param {HTMLElement} holder of a canvas, with a place for the zoom buttons beside it
   * @param {Tool} tool
   */
  constructor(holder, tool) {
    this.tool = tool;
    this.canvas = find("canvas", HTMLCanvasElement, holder);
    this.zoomLabel = button("", { "aria-label": "Fit to the window", title: "Fit (0)" }, () =>
      this.fit(),
    );
    find(".zoom", HTMLElement, holder.parentNode ?? holder).append(
      button("−", { "aria-label": "Zoom out", title: "Zoom out (−)" }, () =>
        this.zoom(1 / ZOOM_STEP),
      ),
      this.zoomLabel,
      button("+", { "aria-label": "Zoom in", title: "Zoom in (+)" }, () => this.zoom(ZOOM_STEP)),
    );
    this.canvas.onpointerdown = (event) => this.onPress(event);
    this.canvas.onpointermove = (event) => this.onMove(event);
    this.canvas.onpointerup = this.canvas.onpointercancel = (event) => this.onRelease(event);
    this.canvas.oncontextmenu = (event) => event.preventDefault();
    this.canvas.onkeydown = (event) => this.onKey(event) && event.preventDefault();
    this.canvas.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
    new ResizeObserver(() => this.refresh()).observe(this.canvas);
  }

  /** @returns {Point} */
  get size() {
    return [this.canvas.clientWidth, this.canvas.clientHeight];
  }

  /** @returns {Box} */
  get visible() {
    const [x, y] = this.toArt([0, 0]);
    return { x, y, width: this.size[0] / this.scale, height: this.size[1] / this.scale };
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toArt([x, y]) {
    return [(x - this.offset[0]) / this.scale, (y - this.offset[1]) / this.scale];
  }

  /** @param {MouseEvent} event */
  placeOf({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return minus([clientX, clientY], [left, top]);
  }

  /** @param {Box} bounds */
  fittingScale({ width, height }) {
    const [across, down] = this.size.map((side) => Math.max(side - 2 * PADDING, 1));
    const scale = Math.min(across / width, down / height, LARGEST_FIT);
    return scale > 3 ? Math.floor(scale) : scale;
  }

  fit() {
    this.isFitted = true;
    this.refresh();
  }

  /** Call when what it shows has changed. */
  refresh() {
    const bounds = this.tool.bounds();
    if (bounds && this.size[0] > 0) {
      if (this.isFitted) this.scale = this.fittingScale(bounds);
      const spans = [
        [bounds.x, bounds.width],
        [bounds.y, bounds.height],
      ];
      // The middle of the canvas stays on the art, so that it cannot be lost.
      const [x, y] = spans.map(([start, length], axis) => {
        const [first, last] = [start, start + length].map(
          (place) => this.size[axis] / 2 - place * this.scale,
        );
        return this.isFitted
          ? Math.round((first + last) / 2)
          : clamp(this.offset[axis], last, first);
      });
      this.offset = [x, y];
      this.tool.moved?.();
    }
    this.redraw();
  }

  redraw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      const [width, height] = this.size.map((side) => Math.round(side * devicePixelRatio));
      Object.assign(this.canvas, { width, height });
      this.zoomLabel.textContent = `${Math.round(this.scale * 100)}%`;
      const context = this.canvas.getContext("2d");
      if (!context || width === 0) return;
      context.scale(devicePixelRatio, devicePixelRatio);
      context.translate(...this.offset);
      context.scale(this.scale, this.scale);
      context.imageSmoothingEnabled = this.scale * devicePixelRatio < 1.4;
      context.imageSmoothingQuality = "medium";
      context.lineJoin = "round";
      this.tool.draw(context, this.scale);
    });
  }

  /** @param {Point} by */
  pan(by) {
    this.offset = plus(this.offset, by);
    this.isFitted = false;
    this.refresh();
  }

  /**
   * @param {number} factor
   * @param {Point} [about]
   */
  zoom(factor, about = between([0, 0], this.size, 0.5)) {
    const bounds = this.tool.bounds();
    if (!bounds) return;
    const scale = clamp(
      this.scale * factor,
      Math.min(this.fittingScale(bounds), 1) / 2,
      LARGEST_SCALE,
    );
    this.offset = between(about, this.offset, scale / this.scale);
    this.scale = scale;
    this.pan([0, 0]);
  }

  /**
   * Pans as little as brings a point well into view.
   * @param {Point} point
   */
  keepInView(point) {
    const [x, y] = point.map((place, axis) => {
      const shown = place * this.scale + this.offset[axis];
      return clamp(shown, PAN_STEP / 2, this.size[axis] - PAN_STEP / 2) - shown;
    });
    if (!this.isFitted && (x || y)) this.pan([x, y]);
  }

  /** @param {PointerEvent} event */
  onPress(event) {
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, this.placeOf(event));
    if (this.gesture === "tool") this.tool.release(false); // a second finger: the first began a pinch
    const isFirst = this.pointers.size === 1;
    this.gesture =
      isFirst && event.button === 0 && !event.shiftKey && !this.tool.pans() ? "tool" : "pan";
    if (isFirst) this.tool.point(this.toArt(this.placeOf(event)));
    if (this.gesture === "tool") this.tool.press(this.toArt(this.placeOf(event)));
  }

  /** @param {PointerEvent} event */
  onMove(event) {
    const place = this.placeOf(event);
    const last = this.pointers.get(event.pointerId);
    if (last) this.pointers.set(event.pointerId, place);
    if (!last || this.gesture === "tool") this.tool.point(this.toArt(place));
    if (!last) return;
    if (this.gesture === "tool") {
      for (const each of [...(event.getCoalescedEvents?.() ?? []), event])
        this.tool.drag(this.toArt(this.placeOf(each)));
      return;
    }
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.pan(between([0, 0], minus(place, last), other ? 0.5 : 1));
    if (other)
      this.zoom(
        Math.max(distance(place, other), 1) / Math.max(distance(last, other), 1),
        between(place, other, 0.5),
      );
  }

  /** @param {PointerEvent} event */
  onRelease(event) {
    if (!this.pointers.delete(event.pointerId)) return;
    if (this.gesture === "tool") this.tool.release(event.type === "pointerup");
    this.gesture = this.pointers.size > 0 ? "pan" : undefined;
  }

  /** @param {WheelEvent} event */
  onWheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    if (event.deltaX && !event.ctrlKey) this.pan([-event.deltaX, -pixels]);
    else
      this.zoom(
        ZOOM_STEP ** -clamp(pixels / (event.ctrlKey ? 25 : 120), -1, 1),
        this.placeOf(event),
      );
  }

  /**
   * Returns whether the key was one of its own.
   * @param {KeyboardEvent} event
   */
  onKey({ key, shiftKey, ctrlKey, metaKey, altKey }) {
    if (ctrlKey || metaKey || altKey) return false;
    const arrow = ARROWS[key];
    if (arrow && shiftKey) this.pan(between([0, 0], arrow, -PAN_STEP));
    else if (arrow) this.tool.step(arrow);
    else if (key === " " || key === "Enter") this.tool.act();
    else if (key === "+" || key === "=") this.zoom(ZOOM_STEP);
    else if (key === "-") this.zoom(1 / ZOOM_STEP);
    else if (key === "0") this.fit();
    else return false;
    return true;
  }
}

/**
 * @param {CanvasPath} path
 * @param {Point[]} corners
 */
export function tracePolygon(path, corners) {
  path.moveTo(...corners[0]);
  for (const corner of [...corners.slice(1), corners[0]]) path.lineTo(...corner);
}

/**
 * A line that shows on art of any colour.
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {string} colour
 * @param {number} width
 */
export function strokeBoldly(context, path, colour, width) {
  Object.assign(context, { strokeStyle: "#000a", lineWidth: width * 2 });
  context.stroke(path);
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke(path);
}
