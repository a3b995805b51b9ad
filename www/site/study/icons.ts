/** Paths for `icon`. */
export const STUDY_ICONS = {
  library: "M5 4v16M10 4v16M14.5 5.5l5 14",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  promote: "M5 4h14M12 20V9M7 14l5-5 5 5",
  moveUp: "M6 15l6-6 6 6",
  moveDown: "M6 9l6 6 6-6",
  ring: "M12 4.5a7.5 7.5 0 1 0 .01 0",
  square: "M5.5 5.5h13v13h-13z",
  triangle: "M12 5l8 14H4z",
  cross: "M6 6l12 12M18 6L6 18",
  line: "M5 19L19 5",
  arrow: "M5 19L19 5M10 5h9v9",
  erase: "M9 19l-5-5L14 4l7 7-8 8zM9 9l7 7M9 19h11",
};
