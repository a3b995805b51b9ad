// The features that a style sheet uses.

import { generate, parse, walk } from "css-tree";
import { featuresIn, isKnown } from "./support.mjs";

/** @typedef {import("css-tree").CssNode} CssNode */

/** A function is listed by itself, or under the type that it makes. */
const FUNCTION_GROUPS = ["css.types", ...featuresIn("css.types")];
/** The units that the data lists by family. */
const UNIT_FAMILIES = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};

/**
 * It leaves out what an enclosing `@supports` has tested for, and throws on text that is not CSS.
 * @param {string} text
 */
export function cssFeatures(text) {
  const sheet = parse(text, {
    parseCustomProperty: true,
    onParseError(error) {
      throw error;
    },
  });
  return featuresUnder(sheet);
}

/**
 * @param {CssNode} root
 * @returns {string[]}
 */
function featuresUnder(root) {
  /** @type {string[]} */
  const features = [];
  walk(root, function (node) {
    if (node.type === "Atrule" && node.name === "supports" && node.prelude && node.block) {
      const provesNothing = /\b(not|or)[ (]/.test(generate(node.prelude));
      const tested = provesNothing ? [] : featuresUnder(node.prelude);
      features.push(...featuresUnder(node.block).filter((used) => !tested.includes(used)));
      return walk.skip;
    }
    features.push(...featuresOf(node, this).filter(isKnown));
  });
  return features;
}

/**
 * @param {CssNode} node
 * @param {import("css-tree").WalkContext} within
 */
function featuresOf(node, { atrule, declaration, rule }) {
  const property = `css.properties.${declaration?.property}`;
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.${atrule?.name}.${node.name}`];
    case "Rule":
      return rule ? ["css.selectors.nesting"] : [];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Declaration": {
      const isShorthand = node.value.type === "Value" && node.value.children.size > 1;
      // Only text-decoration has this entry.
      const parts = isShorthand ? [".includes_color-and-style"] : [];
      return ["", ...parts].map((part) => `css.properties.${node.property}${part}`);
    }
    case "Identifier":
      return [`${property}.${node.name}`];
    case "Function": {
      const first = node.children.first;
      const isRelative = first?.type === "Identifier" && first.name === "from";
      const name = isRelative ? `${node.name}.relative_syntax` : node.name;
      return [property, ...FUNCTION_GROUPS].map((group) => `${group}.${name}`);
    }
    case "Dimension": {
      const family = Object.entries(UNIT_FAMILIES).find(([start]) => node.unit.startsWith(start));
      return [`css.types.length.${family?.[1] ?? node.unit}`];
    }
    default:
      return [];
  }
}
