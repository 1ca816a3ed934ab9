// The parts of Observable Plot and d3 that Pit uses. Only these are bundled, into one file that the screens share.

export {
  areaY,
  axisX,
  axisY,
  dot,
  gridY,
  line,
  plot,
  rectY,
  ruleX,
  ruleY,
  scale,
  text,
} from "@observablehq/plot";
export { scaleLinear, ticks } from "d3";
