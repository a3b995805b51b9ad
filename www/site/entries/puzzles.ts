import { screenMakers } from "../context";
import { adoptStyles } from "../embed/adopt-styles";
import { PuzzlesScreen } from "../puzzles/puzzles-screen";
import styles from "../puzzles/puzzles.css";

screenMakers().set("puzzles", (site) => {
  adoptStyles(styles);
  return new PuzzlesScreen(site);
});
