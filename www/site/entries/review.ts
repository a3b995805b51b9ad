import { screenMakers } from "../context";
import { adoptStyles } from "../embed/adopt-styles";
import { ReviewScreen } from "../review/review-screen";
import styles from "../review/review.css";

screenMakers().set("review", (site) => {
  adoptStyles(styles);
  return ReviewScreen.make(site);
});
