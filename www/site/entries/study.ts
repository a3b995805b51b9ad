import { screenMakers } from "../context";
import { adoptStyles } from "../embed/adopt-styles";
import styles from "../study/analysis.css";
import { StudyScreen } from "../study/study-screen";

screenMakers().set("study", (site) => {
  adoptStyles(styles);
  return StudyScreen.make(site);
});
