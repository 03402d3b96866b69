// The board as a standalone SVG file. It is traced from a copy of the board that the style sheet
// lays out on white, so that there is one description of how things look.

import { element } from "./explorer_model.js";

const rounded = (value) => (typeof value === "number" ? Math.round(value * 100) / 100 : value);

class Tracing {
  constructor(paper) {
    this.paper = paper;
    this.probe = paper.appendChild(document.createElement("span"));
    this.colors = new Map();
    this.origin = paper.getBoundingClientRect();
    const [width, height] = [this.origin.width, this.origin.height].map(Math.ceil);
    this.root = document.createElementNS(element("lines").namespaceURI, "svg");
    this.set(this.root, { width, height, viewBox: `0 0 ${width} ${height}` });
    this.set(this.root, { "font-family": "DejaVu Sans, sans-serif", "text-anchor": "middle" });
    this.add("title", {}, document.title);
    this.add("desc", {}, element("status").textContent);
    this.add("rect", { width, height, fill: "#ffffff" });
  }

  set(node, attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      node.setAttribute(name, rounded(value));
    }
  }

  add(tag, attributes, text = "") {
    const node = document.createElementNS(this.root.namespaceURI, tag);
    this.set(node, attributes);
    node.textContent = text;
    this.root.append("\n", node);
  }

  /** As "#rrggbb" or "none": drawing programs do not know the newer notations of CSS. */
  color(css) {
    if (css !== "none" && !this.colors.has(css)) {
      this.probe.style.color = `color-mix(in srgb, ${css}, ${css})`;
      const mixed = getComputedStyle(this.probe).color;
      const [red, green, blue, alpha] = mixed.match(/-?[\d.]+(e-?\d+)?/g).map(Number);
      const byte = (share) => Math.round(255 * Math.min(1, Math.max(0, share)));
      const digits = [red, green, blue].map((share) => byte(share).toString(16).padStart(2, "0"));
      this.colors.set(css, alpha === 0 ? "none" : `#${digits.join("")}`);
    }
    return this.colors.get(css) ?? "none";
  }

  place(node) {
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x - this.origin.x, y: y - this.origin.y, width, height };
  }

  addBox(node) {
    const style = getComputedStyle(node);
    const { x, y, width, height } = this.place(node);
    const border = Number.parseFloat(style.borderTopWidth);
    const inner = width - border;
    const box = { x: x + border / 2, y: y + border / 2, width: inner, height: height - border };
    box.fill = this.color(style.backgroundColor);
    if (border > 0) {
      box.rx = (inner * Number.parseFloat(style.borderTopLeftRadius)) / 100;
      box.stroke = this.color(style.borderTopColor);
      box["stroke-width"] = border;
    } else if (node.matches("[data-shaded]")) {
      box.stroke = "#ffffff";
    }
    if (style.borderTopStyle === "dashed") {
      box["stroke-dasharray"] = 2.5 * border;
    }
    this.add("rect", box);
  }

  addText(node) {
    const style = getComputedStyle(node);
    const { x, y, width, height } = this.place(node);
    const size = Number.parseFloat(style.fontSize);
    const [across, down] = [x + width / 2, y + height / 2];
    const text = { x: across, y: down + 0.36 * size, "font-size": size };
    text.fill = this.color(style.color);
    if (style.writingMode.startsWith("vertical")) {
      text.transform = `rotate(-90 ${rounded(across)} ${rounded(down)})`;
    }
    this.add("text", text, node.textContent);
  }

  addLine(path) {
    const style = getComputedStyle(path);
    const lines = path.ownerSVGElement;
    const { x, y, width } = this.place(lines);
    const scale = width / lines.viewBox.baseVal.width;
    this.add("path", {
      d: path.getAttribute("d"),
      transform: `translate(${rounded(x)} ${rounded(y)}) scale(${rounded(scale)})`,
      fill: this.color(style.fill),
      "fill-opacity": style.fillOpacity,
      stroke: this.color(style.stroke),
      "stroke-width": style.strokeWidth.replace("px", ""),
      "stroke-linecap": style.strokeLinecap,
      "stroke-dasharray": style.strokeDasharray.replaceAll("px", ""),
      opacity: style.opacity,
    });
  }

  each(selector, draw) {
    this.paper.querySelectorAll(selector).forEach(draw, this);
  }
}

export function pictureText() {
  const paper = document.body.appendChild(document.createElement("div"));
  paper.className = "paper";
  paper.append(element("figure").cloneNode(true));
  try {
    const tracing = new Tracing(paper);
    tracing.each("td:not(.hole) > .square", tracing.addBox);
    tracing.each('path:not([d=""])', tracing.addLine);
    tracing.each("[data-mark]", tracing.addBox);
    tracing.each("th, .axis, .token:not(:empty)", tracing.addText);
    const text = new XMLSerializer().serializeToString(tracing.root);
    return `<?xml version="1.0" encoding="UTF-8"?>\n${text}\n`;
  } finally {
    paper.remove();
  }
}
