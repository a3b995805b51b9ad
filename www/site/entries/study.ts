import { screenMakers } from "../context";
import { StudyScreen } from "../study/study-screen";

screenMakers().set("study", (site) => StudyScreen.make(site));
