import { screenMakers } from "../context";
import { adoptStyles } from "../embed/adopt-styles";
import styles from "../embed/builder.css";
import { EmbedScreen } from "../embed/embed-screen";

screenMakers().set("embed", (site) => {
  adoptStyles(styles);
  return new EmbedScreen(site);
});
