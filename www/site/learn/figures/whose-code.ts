import { Segments } from "../../shell/controls";
import type { Whose } from "../page";

/** Chooses whose code a figure runs. Pressing a choice again runs it again. */
export function whoseCode(onChoice: (whose: Whose) => void): HTMLElement {
  const choices: [Whose, string][] = [
    ["finished", "Our code"],
    ["mine", "My code"],
  ];
  const segments: Segments<Whose> = new Segments("Whose code to run", choices, (whose) => {
    segments.show(whose);
    onChoice(whose);
  });
  return segments.show("finished").element;
}
